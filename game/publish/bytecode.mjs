// Run by bytecode.py, in a folder that holds pyodide/, work/ and levels.json.
// Writes x.pyc beside each work/x.py, or prints the first syntax error.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(resolve("pyodide/pyodide.mjs")));
const env = {
  PYTHONHASHSEED: "0", // the same output, and so the same folder names, from run to run
  PYTHONNODEBUGRANGES: "1", // lines but no columns, which are of no use without the source
};
const pyodide = await loadPyodide({ indexURL: resolve("pyodide"), env });
pyodide.mountNodeFS("/sources", resolve("work"));
pyodide.globals.set("levels", pyodide.toPy(JSON.parse(readFileSync("levels.json", "utf8"))));
pyodide.runPython(`
from py_compile import PycInvalidationMode, PyCompileError, compile

try:
    for name, level in levels.items():
        compile(f"/sources/{name}", f"/sources/{name}c", name, doraise=True, optimize=level,
                invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
except PyCompileError as error:
    print(f"{name} does not compile: {error.exc_value}")
`);
