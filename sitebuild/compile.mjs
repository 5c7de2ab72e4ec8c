// Compile the sources under ./sources to bytecode, with the Python that will run it.
//
// Columns for tracebacks are left out, and so are others' docstrings and asserts, as by `python -OO`.
// Pyodide reads its own docstrings as it starts.

import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide/pyodide.mjs"));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/sources", "sources");
python.runPython(`
import pathlib, py_compile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
for source in sorted(pathlib.Path("/sources").rglob("*.py")):
    name = source.relative_to("/sources")
    level = 0 if name.parts[0] in ("boggle_vision", "pyodide", "_pyodide") else 2
    py_compile.compile(source, f"{source}c", str(name), True, level, mode)
`);
