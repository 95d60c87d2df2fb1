// Runs a Python script in Pyodide, with one folder mounted as its working directory.
// Usage: node pyodide.mjs FOLDER STDLIB_ZIP SCRIPT [ARGUMENT...]
import { readFileSync, readSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, stdLibURL, script, ...words] = process.argv.slice(2);
// A fixed hash seed makes the same source give the same bytecode, so an unchanged library keeps its name.
// Bytecode is a sixth smaller without the columns that tracebacks underline.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
// Left to itself, Pyodide would look for input only ten times a second.
const pyodide = await loadPyodide({ stdLibURL, env, stdin: () => null });
pyodide.setStdin({ read: (buffer) => readSync(0, buffer) });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
pyodide.pyimport("sys").argv = pyodide.toPy([script, ...words]);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
