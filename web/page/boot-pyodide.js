// Starts the game on Pyodide, from files beside the page or, in the single file, inside it.

const DOWNLOAD_SHARE = 0.85;
const PYODIDE_HOME = "https://runtime.invalid/"; // never reached: see lendFiles

// Unpacking costs by the file, so bytecode is read from the archive when it is imported. It has the path that it would
// have if unpacked, which lets a module find the data beside it.
const UNPACK = `
import importlib.machinery, importlib.util, sys, zipfile
archive = zipfile.ZipFile("/game.zip")
compiled = {"/app/" + name for name in archive.namelist() if name.endswith(".pyc")}
archive.extractall("/app", [name for name in archive.namelist() if not name.endswith(".pyc")])

class Packed(importlib.machinery.SourcelessFileLoader):
    def get_data(self, path):
        return archive.read(path.removeprefix("/app/"))

    @classmethod
    def find_spec(cls, name, folders=None, target=None):
        stem = "/app/assets/" + name.replace(".", "/")
        for path in compiled & {stem + ".pyc", stem + "/__init__.pyc"}:
            return importlib.util.spec_from_file_location(name, path, loader=cls(name, path))

sys.meta_path.insert(0, Packed)`;

// pygbag's contract: platform.window is the page, and the main coroutine takes one step per animation frame.
const START_GAME = `
import asyncio, js, os, platform, runpy, sys
os.chdir("/app/assets")
sys.path.insert(0, "/app/assets")
sys.dont_write_bytecode = True
platform.window = js
started = []
asyncio.run = started.append
runpy.run_path("main.py", run_name="__main__")
lambda: started[0].send(None)`;

const totalBytes = Object.values(site.sizes).reduce((sum, size) => sum + size);
let receivedBytes = 0;

const isZip = (path) => /\.(zip|apk|whl)$/.test(path); // the builder gzips each of these whole

async function* readEmbedded(path) {
  const holder = element(path);
  const { body } = await fetch(`data:application/gzip;base64,${holder.textContent}`);
  holder.remove();
  const reader = (isZip(path) ? body : body.pipeThrough(new DecompressionStream("gzip"))).getReader();
  for (let part; !(part = await reader.read()).done; ) yield part.value;
}

function openFile(path) {
  const body = new ReadableStream({
    async start(stream) {
      const parts = [];
      if (site.worker) downloaded.set(path, parts);
      for await (const part of site.embedded ? readEmbedded(path) : download(path, site.sizes[path])) {
        parts.push(part);
        stream.enqueue(part);
        receivedBytes += part.length;
        const fraction = receivedBytes / totalBytes;
        loading.progress(DOWNLOAD_SHARE * fraction, fraction < 1 ? _("Loading {percent}%", { percent: Math.floor(100 * fraction) }) : _("Shuffling"));
      }
      stream.close();
    },
  });
  if (isZip(path)) return new Response(body.pipeThrough(new DecompressionStream("gzip")));
  // Setting the type here spares the host from knowing it.
  return new Response(body, { headers: path.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {} });
}

// While `work` runs, Pyodide's requests are answered from the downloads that are already under way.
async function lendFiles(opened, work) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url, options) =>
    String(url).startsWith(PYODIDE_HOME) ? opened[String(url).slice(PYODIDE_HOME.length)] : fetch(url, options);
  // Pyodide only logs this failure, and then waits for ever.
  WebAssembly.instantiateStreaming = (...details) =>
    instantiateStreaming(...details).catch((error) => {
      loading.fail("wasm", String(error));
      throw error;
    });
  try {
    return await work();
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function startPyodide(opened) {
  for (const name of ["pyodide.js", "pyodide.asm.js"]) {
    const script = Object.assign(document.createElement("script"), { textContent: await opened[name].text() });
    document.head.appendChild(script).remove();
  }
  const lockFileContents = { info: site.pyodide, packages: {} };
  const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1" };
  const pyodide = await loadPyodide({ indexURL: PYODIDE_HOME, packageBaseUrl: PYODIDE_HOME, lockFileContents, env });
  loading.progress(0.92, _("Shuffling"));
  pyodide.canvas.setCanvas2D(element("canvas"));
  await pyodide.loadPackage(PYODIDE_HOME + Object.keys(opened).find((name) => name.endsWith(".whl")), { messageCallback() {} });
  loading.progress(0.97, _("Shuffling"));
  return pyodide;
}

async function boot() {
  const opened = Object.fromEntries(Object.keys(site.sizes).map((path) => [path.split("/").pop(), openFile(path)]));
  const pyodide = await lendFiles(opened, () => startPyodide(opened));
  pyodide.FS.writeFile("/game.zip", new Uint8Array(await opened[site.archive].arrayBuffer()));
  pyodide.runPython("import gc; gc.disable()"); // starting makes many objects and next to no garbage
  pyodide.runPython(UNPACK);
  const step = pyodide.runPython(START_GAME);
  const frame = () => {
    try {
      step();
      requestAnimationFrame(frame);
    } catch (error) {
      hostFunctions.fail(String(error));
    }
  };
  frame();
  pyodide.runPython("gc.enable()");
}

// The single file's data follows this script.
document.addEventListener("DOMContentLoaded", () => {
  if (loading.failure !== "wasm" && !waitsForClick) boot().catch((error) => loading.fail("start", String(error)));
});
