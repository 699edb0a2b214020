// As it boots, Pyodide imports an event loop, a package installer and tools for signatures, and
// through them half of the modules that it loads. The page uses none, so these take their places.
// They hold what this version of Pyodide looks up; the build boots on them, which proves it.
import { strToU8, unzipSync, zipSync } from "fflate";

const STAND_INS = {
  "asyncio/__init__.py": `
def get_event_loop():
    raise RuntimeError("there is no event loop")
`,
  "_pyodide/docstring.py": `
def get_cmeth_docstring(function):
    return ""
`,
  "_pyodide/jsbind.py": `
from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default
no_default = object()
default_signature = JsFuncSignature(
    lambda *args, **kwargs: None, False, 0, (), (), py2js_default, (), (), (), py2js_default,
    js2py_default_call_result,
)
`,
  "pyodide/code.py": `
from _pyodide._base import eval_code, eval_code_async, find_imports
def relaxed_call(function, *args, **kwargs):
    return function(*args, **kwargs)
`,
  "pyodide/webloop.py": `
def _initialize_event_loop():
    pass
`,
  "pyodide/_package_loader.py": `
class Folder:
    def __str__(self):
        return "/usr/lib"
SITE_PACKAGES = DSO_DIR = Folder()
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
