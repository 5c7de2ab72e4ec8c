// Compile the sources under ./sources to bytecode, with the Python that will run it.

import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide/pyodide.mjs"));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/sources", "sources");
python.runPython(`
import compileall, py_compile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir("/sources", ddir="", legacy=True, quiet=1, invalidation_mode=mode)
`);
