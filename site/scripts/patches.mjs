// Changes to the scripts of pinned packages. The build fails if one no longer applies.

export function patched(source, before, after) {
  const parts = source.toString().split(before);
  if (parts.length !== 2) throw new Error(`A patch no longer applies: ${before}`);
  return parts.join(after);
}

/**
 * Pyodide readies 8,500 exports and 270 OpenGL functions for libraries that might be linked in
 * later, which takes a tenth of its start. The page links none.
 */
export function withoutDynamicLinking(pyodide) {
  return [
    ["updateGOT(origExports);", ""],
    ["updateTableMap(0,wasmTable.length)", ""],
    ["if(entry.value==-1){", 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){'],
  ].reduce((source, patch) => patched(source, ...patch), pyodide);
}

/** The compiler's script, to be bundled. It takes its files from `globalThis.llvmFiles`. */
export function forThePage(clang) {
  return [
    ["new Application(llvm_resources_exports,", "new Application(globalThis.llvmFiles,"],
    // Static arrays are written out in full, and every write copied the whole file: so
    // `int a[50000000]` took more than ten minutes. Now the room doubles.
    [
      `const newData = new Uint8Array(Math.max(this.file.data.length, offset + contents.length));
    newData.set(this.file.data);`,
      `const size = Math.max(this.file.data.length, offset + contents.length);
    if (this.file.room !== this.file.data.buffer || size > this.file.room.byteLength) {
      this.file.room = new ArrayBuffer(2 * size);
      new Uint8Array(this.file.room).set(this.file.data);
    }
    const newData = new Uint8Array(this.file.room, 0, size);`,
    ],
  ].reduce((source, patch) => patched(source, ...patch), clang);
}
