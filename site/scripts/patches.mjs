// Changes to the scripts of pinned packages. The build fails if one no longer applies.

function patched(source, before, after) {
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

/** libc++'s vector, whose [] reports an index out of range with its line. See prelude.h. */
export function withCheckedIndex(vector) {
  const assertion =
    '_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(__n < size(), "vector[] index out of bounds");';
  const check = `size_type __n = __at.__value;
    if (__builtin_expect(__n >= size(), 0)) __gridcount_bad_index(__at.__file, __at.__line);`;
  return ["_NOEXCEPT {", "const _NOEXCEPT {"].reduce(
    (source, ending) =>
      patched(
        source,
        `operator[](size_type __n) ${ending}\n    ${assertion}`,
        `operator[](__index_at __at) ${ending}\n    ${check}`,
      ),
    vector,
  );
}

/** libc++'s default comparisons, made to take an `operator<` that is not const, as GCC's do. */
export function withLaxComparisons(comparisons) {
  return [
    ["(const _T1& __x, const _T2& __y)", "(_T1&& __x, _T2&& __y)"],
    ["(const _Tp& __lhs, const _Up& __rhs)", "(_Tp&& __lhs, _Up&& __rhs)"],
  ].reduce((source, patch) => patched(source, ...patch), comparisons);
}
