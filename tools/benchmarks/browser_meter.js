// Measures a page from outside: when it first draws, which animation frames draw, and how much memory it holds.
window.meter = { firstFrame: 0, frames: [], byHand: false, waiting: null, skew: 0 };

navigator.storage.persisted = async () => true; // so that no offer of a backup interrupts a measurement

let load;
Object.defineProperty(window, "loadPyodide", {
  set: (value) => (load = value),
  get: () => (typeof load === "function" ? async (...options) => (meter.pyodide = await load(...options)) : load),
});

const { putImageData: draw } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...details) {
  draw.apply(this, details);
  meter.firstFrame ||= performance.now();
};

const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => {
  if (callback.name !== "frame") return request(callback); // the game's, or the bare flip's
  if (meter.byHand) return void (meter.waiting = callback);
  const id = request(() => {
    const before = watched.frames;
    callback();
    meter.frames.push({ id, drew: watched.frames > before, bare: Boolean(callback.bare) });
  });
  return id;
};

const now = performance.now.bind(performance);
performance.now = () => now() + meter.skew;

meter.bareFlips = (count) =>
  new Promise((done) => {
    const flip = meter.pyodide.runPython("import pygame; pygame.display.flip");
    const frame = () => (flip(), --count ? requestAnimationFrame(frame) : done());
    frame.bare = true;
    requestAnimationFrame(frame);
  });

// Plays casino rounds by key, with frames stepped by hand on a clock that runs ahead.
meter.play = async (rounds) => {
  meter.byHand = true;
  while (!meter.waiting) await new Promise(request);
  const enabled = (id) => document.querySelector(`[data-control="${id}"]:not([aria-disabled])`);
  for (let frames = 0; rounds; frames++) {
    const move = ["deal", "refill", "decline", "stand"].find(enabled);
    if (move) dispatchEvent(new KeyboardEvent("keydown", { key: { decline: "n", stand: "s" }[move] ?? "Enter" }));
    if (move === "deal") [rounds, frames] = [rounds - 1, 0];
    if (frames > 500) throw new Error("the game is stuck");
    meter.skew += 100;
    meter.waiting();
    if (move === "deal") await new Promise((resume) => setTimeout(resume));
  }
  meter.byHand = false;
  requestAnimationFrame(meter.waiting);
  meter.waiting = null;
};

meter.memory = () => {
  watched.spoken.length = meter.frames.length = 0;
  const objects = meter.pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
  const runtime = meter.pyodide._module;
  const info = runtime._PyMem_RawMalloc(40);
  runtime._mallinfo(info);
  const used = runtime.HEAPU32[info / 4 + 7]; // struct mallinfo's uordblks
  runtime._PyMem_RawFree(info);
  return { used, heap: runtime.HEAP8.length, objects, nodes: document.querySelectorAll("*").length };
};
