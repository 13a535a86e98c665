// The functions that game/host/browser.py calls. Arguments and answers are JSON in ASCII, all that pygbag carries safely.

const KEY_PREFIX = "burncard:"; // storage is shared by every page of the host
let askedToPersist = false;

function withStorage(action) {
  try {
    return { text: action(localStorage) };
  } catch (error) {
    return { refused: error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser blocks storage" };
  }
}

// Firefox puts the question to the player, so wait until they have done something worth keeping.
function askToPersist() {
  if (askedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

const hostFunctions = {
  start(maxFileBytes) {
    files.maxBytes = maxFileBytes;
    return {
      link,
      publicUrl: site.publicUrl || (location.protocol.startsWith("http") ? address : ""),
      canFullScreen: Boolean(document.fullscreenEnabled),
      display: display.measure().description,
    };
  },
  ready() {
    loading.finish();
    if (document.hasFocus()) stage.focus({ preventScroll: true });
    // Only now, so that it finds the files in the browser's cache instead of racing the page for them.
    if (site.worker) (async () => navigator.serviceWorker?.register(site.worker))().catch(() => {});
  },
  fail: (details) => loading.fail("crash", details),
  poll: () => queue.take(),
  announce: (text) => mirror.announce(text),
  mirror: (...screen) => mirror.show(...screen),
  use: (control) => files.useIfUnclaimed(control),
  download: (name, text) => files.download(name, text),
  toggleFullScreen() {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
  },
  read: (key) => withStorage((storage) => storage.getItem(KEY_PREFIX + key)),
  remove: (key) => withStorage((storage) => storage.removeItem(KEY_PREFIX + key)),
  write(key, text) {
    askToPersist();
    return withStorage((storage) => storage.setItem(KEY_PREFIX + key, text));
  },
};

window.host = {
  call: (name, argumentsJson) =>
    JSON.stringify(hostFunctions[name](...JSON.parse(argumentsJson)) ?? null)
      .replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`),
};

addEventListener("storage", ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && queue.add("returned"));
addEventListener("pageshow", ({ persisted }) => persisted && queue.add("returned"));
document.addEventListener("visibilitychange", () => document.hidden || queue.add("returned"));
