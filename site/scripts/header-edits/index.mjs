// Changes to musl's and libc++'s headers. The C++ that they bring in is under toolchain/include.
import * as dialect from "./dialect.mjs";
import { Header } from "./header.mjs";
import * as names from "./names.mjs";
import * as platform from "./platform.mjs";
import * as results from "./results.mjs";

/**
 * `files` after every edit. An edit is an exported function, which opens headers with `cpp` for
 * libc++ and `c` for musl. Within a module, the edits run in the order of their names.
 */
export function edited(files) {
  const all = new Map(Object.entries(files).map(([path, data]) => [path, new Header(path, data)]));
  const under = (folder) => (name) => {
    if (!all.has(folder + name)) throw new Error(`A header to edit is gone: ${name}`);
    return all.get(folder + name);
  };
  const library = [...all.values()].filter(({ path }) => path.startsWith("include/c++/"));
  const headers = { c: under("include/"), cpp: under("include/c++/"), library };
  for (const edit of [platform, names, dialect, results].flatMap(Object.values)) edit(headers);
  return Object.fromEntries([...all.values()].map(({ path, text }) => [path, Buffer.from(text)]));
}
