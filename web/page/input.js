// All input is taken here and queued for the game. SDL sees none, or it would swallow Tab and the browser's own keys.

const NOWHERE = [-1, -1];
const WHEEL_NOTCH = [60, 2, 0.125]; // by WheelEvent.deltaMode: pixels, lines, pages
const DRAG_PIXELS = 16; // a press that strays further presses nothing, as in the game
const CLICK_FOLLOWS_MS = 500;

let press = null; // the latest real press: { control, target, x, y, releasedAt }

const isInside = (box, { clientX: x, clientY: y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

function activate(control) {
  trail.noticeGesture();
  queue.add("activated", control.id);
  files.use(control);
}

stage.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0 || isField(event.target)) return;
  const box = event.target.getBoundingClientRect();
  // Some screen readers act out a press at no real position; their click does the work.
  const control = event.target.control;
  if (control && event.pointerType !== "touch" && !isInside(box, event)) return;
  press = { control, target: event.target, x: event.clientX, y: event.clientY, releasedAt: null };
  display.touch = event.pointerType === "touch";
  stage.focus({ preventScroll: true });
  queue.add("down", ...display.pixelOf(event));
});
stage.addEventListener("mousedown", (event) => isField(event.target) || event.preventDefault()); // or the button would take the focus
stage.addEventListener("contextmenu", (event) => display.touch && !isField(event.target) && event.preventDefault());
stage.addEventListener("pointerleave", (event) => event.isPrimary && queue.add("move", ...NOWHERE));
stage.addEventListener("pointermove", (event) => event.isPrimary && queue.add("move", ...display.pixelOf(event)));

function noticeDrag({ isPrimary, clientX, clientY }) {
  if (isPrimary && press?.releasedAt === null && Math.hypot(clientX - press.x, clientY - press.y) > DRAG_PIXELS) press.control = null;
}
addEventListener("pointermove", noticeDrag);

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    if (!event.isPrimary || press?.releasedAt !== null) return;
    noticeDrag(event);
    press.releasedAt = event.timeStamp;
    trail.noticeGesture();
    // A button that has been dragged along with its list is no longer there.
    if (type === "pointercancel" || !isInside(press.target.getBoundingClientRect(), event)) press.control = null;
    queue.add("up", ...(type === "pointerup" ? display.pixelOf(event) : NOWHERE));
  });
}

stage.addEventListener("click", (event) => {
  if (isField(event.target)) return;
  const endsPress = event.isTrusted && press?.releasedAt && event.timeStamp - press.releasedAt < CLICK_FOLLOWS_MS;
  if (endsPress) files.use(press.control);
  else if (event.target.control && (event.detail === 0 || !press)) activate(event.target.control);
  press = null;
});

stage.addEventListener("wheel", (event) => {
  const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (event.ctrlKey || zoom.canPan(event.deltaY) || (sideways && zoom.isOn())) return; // the browser's zoom
  if (hostPage.takesWheel(event.deltaY)) return;
  event.preventDefault();
  if (event.deltaY) queue.add("wheel", event.deltaY / WHEEL_NOTCH[event.deltaMode]);
}, { passive: false });

function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
}

function onKeyDown(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const name = keyName(event);
  if (loading.playing && name === "enter" && event.altKey && !event.repeat) toggleFullScreen(); // a Mac keeps F11 to itself
  if (!loading.playing || isShortcut || !name || typing.takes(event)) return;
  event.preventDefault();
  trail.noticeGesture();
  if (event.repeat && !Object.values(ARROWS).includes(name)) return;
  const inField = isField(event.target); // where the key may be one on a phone's screen
  if (!inField) display.touch = false;
  const control = inField ? null : document.activeElement?.control;
  if (control && (name === "enter" || name === "space")) {
    activate(control);
  } else {
    queue.add("key", name);
    files.use(mirror.keyed(name));
  }
}

// Browsers start sound only inside a gesture, and iOS only in some; SDL's context is made outside any.
const audioContexts = [];
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      audioContexts.push(this);
    }
  };
}
for (const type of ["touchend", "click", "keydown"]) {
  addEventListener(type, () => {
    for (const context of audioContexts) if (context.state !== "running") context.resume().catch(() => {});
  }, true);
}

addEventListener("keydown", onKeyDown, true);
addEventListener("keyup", (event) => loading.playing && event.key === " " && !isField(event.target) && event.preventDefault(), true);
for (const type of ["keydown", "keyup", "keypress"]) {
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}
