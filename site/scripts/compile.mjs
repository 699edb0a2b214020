// Usage: compile.mjs WORK COMPILER. Runs py/tooling/inside_pyodide.py, which says what it does.
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { withStandIns } from "./stand-ins.mjs";

// Left uncaught, an error makes Node print a megabyte of Pyodide's minified source before it.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [work, compiler] = process.argv.slice(2).map((path) => realpathSync(path));
const { SOURCE_DATE_EPOCH, PYTHONHASHSEED } = process.env;
// Bytecode without docstrings or column numbers is a third smaller to send.
const lean = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" };
const stock = new URL("../node_modules/pyodide/python_stdlib.zip", import.meta.url);
const stdLibURL = join(work, "whole-library");
writeFileSync(stdLibURL, withStandIns(readFileSync(stock)));
const python = await loadPyodide({
  stdLibURL,
  env: { SOURCE_DATE_EPOCH, PYTHONHASHSEED, ...lean },
});
python.mountNodeFS("/build", work);
python.mountNodeFS("/compiler", compiler);

const booted = python.runPython("import sys; sys.dont_write_bytecode = False; list(sys.modules)");
writeFileSync(join(work, "boot.json"), JSON.stringify(booted.toJs()));
python.runPython(
  readFileSync(new URL("../../py/tooling/inside_pyodide.py", import.meta.url), "utf8"),
);
