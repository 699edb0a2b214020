// Running Clang and its linker on files in memory. The build does so too, under Node.
import type { Tree } from "@yowasp/clang";
import type { Compile } from "../../api/hosts";
import type { Bytes } from "../protocol";
import flags from "./flags.json";
import { type Compiled, MOST_MEMORY, stackBytesOf } from "./protocol";

type Files = Record<string, Uint8Array | string>;

/** What is precompiled must be read again from the same place. */
const [HEADERS, PRECOMPILED] = ["gridcount-headers.h", "gridcount-headers.pch"];

let llvm: typeof import("@yowasp/clang");
let shipped: Uint8Array | undefined;

function treeOf(files: Files): Tree {
  const tree: Tree = {};
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    let folder = tree;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) ?? ""] = data;
  }
  return tree;
}

/** `system` is what is under /usr, with the compiler's smaller modules. */
export async function load(core: WebAssembly.Module, system: Record<string, Uint8Array>) {
  const modules: Record<string, WebAssembly.Module> = { "llvm.core.wasm": core };
  for (const [name, data] of Object.entries(system)) {
    if (name.endsWith(".wasm")) modules[name] = await WebAssembly.compile(data as Bytes);
  }
  shipped = system["shipped.pch"];
  // The package reads this as it is imported: see scripts/patches.mjs.
  const usr = treeOf(system);
  Object.assign(globalThis, { llvmFiles: { modules: () => modules, filesystem: () => ({ usr }) } });
  llvm = await import("@yowasp/clang");
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
}

/** One command, which is to write the file "out". */
async function call(words: string[], files: Files, most = Infinity): Promise<Compiled> {
  let messages = "";
  const decoder = new TextDecoder();
  const note = (bytes: Uint8Array | null) => {
    if (bytes && messages.length < most) messages += decoder.decode(bytes, { stream: true });
  };
  const options = { decodeASCII: false, stdout: note, stderr: note, fetchProgress() {} };
  try {
    const made = (await llvm.runLLVM(words, files, options))?.out as Bytes | undefined;
    return { messages, made };
  } catch (error) {
    if (error instanceof llvm.Exit) return { messages };
    throw error;
  }
}

const clang = (language: string, standard: string) => [
  ...["clang", "-c", "-o", "out", `-std=${standard}`, ...flags.any, ...flags.program],
  ...(language === "c" ? flags.c : flags.cpp),
];

export async function precompile(standard: string, headers: string): Promise<Compiled> {
  const words = [...clang("cpp", standard), ...flags.precompile, HEADERS];
  const { messages, made } = await call(words, { [HEADERS]: headers });
  // A file has room to grow, which a copy leaves behind.
  return { messages, made: made?.slice() };
}

export function objectFrom(
  order: Pick<Compile, "language" | "standard" | "flags" | "files"> & Partial<Compile>,
  precompiled = shipped,
) {
  const { language, standard, headers } = order;
  const words = [...clang(language, standard), ...order.flags, `solution.${language}`];
  if (language === "cpp") words.push("-include", "__judge/checks.h");
  if (!headers || !precompiled) return call(words, order.files, order.most_messages);
  const files = { ...order.files, [HEADERS]: headers, [PRECOMPILED]: precompiled };
  return call([...words, "-include-pch", PRECOMPILED], files, order.most_messages);
}

export async function compile(order: Compile, precompiled?: Bytes): Promise<Compiled> {
  const { messages, made: object } = await objectFrom(order, precompiled);
  if (!object) return { messages };
  // With no maximum, a browser may copy the whole memory whenever it grows.
  const memory = [`-zstack-size=${stackBytesOf(order)}`, `--max-memory=${MOST_MEMORY}`];
  const words = ["wasm-ld", "-o", "out", "solution.o", ...flags.link, ...memory];
  const linked = await call(words, { "solution.o": object });
  return { messages: messages + linked.messages, made: linked.made?.slice() };
}
