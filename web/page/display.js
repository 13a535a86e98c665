// How large the game's surface should be, and the queue of input that the game collects once a frame.

const MAX_PIXELS = 5e6; // every frame is copied whole; this leaves all phones at their full sharpness
const stage = element("stage");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const display = {
  touch: matchMedia("(pointer: coarse)").matches,
  size: [1, 1],
  measured: null,
  resized: false,
  surroundings: "",

  // What can be checked on every frame without making the browser lay the page out.
  quickLook() {
    return `${devicePixelRatio} ${this.touch} ${reducedMotion.matches}`;
  },

  hasChanged() {
    return this.resized || this.surroundings !== this.quickLook();
  },

  measure() {
    const box = stage.getBoundingClientRect();
    const [width, height] = [Math.max(box.width, 1), Math.max(box.height, 1)];
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
    this.size = [width, height].map((length) => Math.max(1, Math.round(length * ratio)));
    [this.resized, this.surroundings, this.measured] = [false, this.quickLook(), box];
    return [this.size, ratio, this.touch, reducedMotion.matches];
  },

  noticeResize() {
    const { width, height } = stage.getBoundingClientRect();
    this.resized = width !== this.measured?.width || height !== this.measured?.height;
  },

  pixelOf({ clientX, clientY }) {
    const box = stage.getBoundingClientRect();
    return [((clientX - box.left) / box.width) * this.size[0], ((clientY - box.top) / box.height) * this.size[1]];
  },
};

const queue = {
  waiting: [],

  add(kind, ...details) {
    mirror.noticeFocus();
    if (kind === "move" && this.waiting.at(-1)?.[0] === "move") this.waiting.pop();
    this.waiting.push([kind, ...details]);
  },

  isEmpty() {
    mirror.noticeFocus();
    return !this.waiting.length && !display.hasChanged();
  },

  // A new size comes last, because the positions before it were measured on the old one.
  take() {
    if (display.hasChanged()) this.waiting.push(["display", ...display.measure()]);
    return this.waiting.splice(0);
  },
};

addEventListener("resize", () => display.noticeResize()); // a frame sooner than the observer
new ResizeObserver(() => display.noticeResize()).observe(stage); // the safe area can change alone
element("canvas").addEventListener("contextrestored", () => queue.add("exposed"));
document.addEventListener("visibilitychange", () => document.hidden || queue.add("exposed"));
