// The licence notices of everything that the site ships.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function notices(root, zig) {
  const text = (...path) => readFileSync(join(root, ...path), "utf8").trim();
  const sections = [["gridcount", text("..", "LICENSE")]];

  // The packages of Pyodide and Clang have no licence file, so their texts are kept here.
  for (const name of readdirSync(join(root, "licences")).sort()) {
    sections.push([name.replace(/\.txt$/, ""), text("licences", name)]);
  }
  sections.push(["musl", readFileSync(join(zig, "lib/libc/musl/COPYRIGHT"), "utf8").trim()]);
  sections.push(["Zig", readFileSync(join(zig, "LICENSE"), "utf8").trim()]);
  const { packages } = JSON.parse(text("package-lock.json"));
  for (const [path, { dev, version }] of Object.entries(packages)) {
    const name = path.replace("node_modules/", "");
    // Pyodide's own dependencies are used under Node only.
    if (!path || dev || /^(pyodide|@yowasp\/clang|ws|@types\/.*)$/.test(name)) continue;
    const licence = readdirSync(join(root, path)).find((file) =>
      /^licen[cs]e(?!-apache)/i.test(file),
    );
    sections.push([`${name} ${version}`, text(path, licence)]);
  }
  return sections.map(([title, body]) => `${title}\n${"=".repeat(72)}\n\n${body}\n`).join("\n\n");
}
