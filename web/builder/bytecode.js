// Usage: node bytecode.js RUNTIME SOURCES.zip OUTPUT.zip
// Compiles Python on Pyodide itself, so that the bytecode is right whichever Python runs the builder.

const fs = require("node:fs");
const path = require("node:path");

const COMPILE = `
import importlib.util, marshal, zipfile

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # no date, and no comparing with the source
with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/output.zip", "w") as output:
    for name in sources.namelist():
        # Pyodide reads its own docstrings, and the game (under assets/) keeps its assertions.
        whole = "pyodide" in name or name.startswith("assets/")
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=0 if whole else 2)
        output.writestr(name, importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
`;

async function main(runtime, sources, output) {
  const { loadPyodide } = require(path.join(runtime, "pyodide.js"));
  const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.writeFile("/sources.zip", fs.readFileSync(sources));
  pyodide.runPython(COMPILE);
  fs.writeFileSync(output, pyodide.FS.readFile("/output.zip"));
}

main(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
