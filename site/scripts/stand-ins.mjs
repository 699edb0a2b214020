// Pyodide imports an event loop and a package installer as it boots, and through them a third of
// the modules that it loads. The page uses neither, so these files take their places.
// They hold what this version of Pyodide looks up; the build boots on them, which proves it.
import { strToU8, unzipSync, zipSync } from "fflate";

const STAND_INS = {
  "asyncio/__init__.py": `
def get_event_loop():
    raise RuntimeError("there is no event loop")
`,
  "pyodide/webloop.py": `
def _initialize_event_loop():
    pass
`,
  "pyodide/_package_loader.py": `
from pathlib import Path
SITE_PACKAGES = DSO_DIR = Path("/usr/lib")
def init_loaded_packages():
    pass
`,
};

// `traceback` imports this module, which is slow to set up, and needs it only to print an error.
const DEFERRED_COLOURS = `
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import _colorize_itself
    return getattr(_colorize_itself, name)
`;

export function withStandIns(library) {
  const files = unzipSync(library);
  for (const [name, source] of Object.entries(STAND_INS)) files[name] = strToU8(source);
  files["_colorize_itself.py"] = files["_colorize.py"];
  files["_colorize.py"] = strToU8(DEFERRED_COLOURS);
  return zipSync(files, { level: 0 });
}
