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
