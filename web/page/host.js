// The functions that game/burncard/host/browser.py calls. Arguments and answers are JSON in ASCII, all that pygbag carries safely.

const downloaded = new Map(); // the parts of each file of code, by its path, until the service worker has them

// The browser's own cache may not have kept the larger files, and the worker would then download them again.
async function handOverDownloads() {
  const scope = new URL("./", address).href;
  if ((await navigator.serviceWorker.getRegistration())?.scope === scope) return;
  const cache = await caches.open(`burncard ${scope} downloaded`); // the worker deletes it once it is active
  await Promise.all([...downloaded].map(([path, parts]) => cache.put(path, new Response(new Blob(parts)))));
}

// Says so when the site has been stored for the first time, or again after something deleted it. Later releases are
// stored in silence.
async function storeForOfflinePlay() {
  const { active, installing } = await navigator.serviceWorker.register(site.worker);
  if (active) return active.postMessage(site.release);
  installing.addEventListener("statechange", () => installing.state === "activated" && queue.add("offline-ready"));
}

async function stayStored() {
  await handOverDownloads().catch(() => {});
  downloaded.clear();
  const store = () => storeForOfflinePlay().catch(() => {});
  navigator.serviceWorker.onmessage = () => queue.add("offline-ready");
  document.addEventListener("visibilitychange", () => document.hidden || store());
  store();
}

const hostFunctions = {
  start(maxFileBytes) {
    files.maxBytes = maxFileBytes;
    return {
      link,
      linkedLanguage: language.linked,
      deviceLanguages: language.device,
      publicUrl: site.publicUrl || (location.protocol.startsWith("http") ? address : ""),
      canFullScreen: Boolean(document.fullscreenEnabled),
      storageLife: keeping.life(),
      display: display.measure(),
    };
  },
  ready() {
    loading.finish();
    mirror.startSpeaking();
    if (document.hasFocus()) stage.focus({ preventScroll: true });
    // Only now, so that the worker does not race the page for the files.
    if (site.worker && navigator.serviceWorker) stayStored();
  },
  fail: (details) => loading.fail(loading.started ? "crash" : "start", details),
  poll: () => queue.take(),
  announce: (text) => mirror.announce(text),
  mirror: (...screen) => mirror.show(...screen),
  setScrollable: (up, down) => void (hostPage.gameScrolls = { up, down }),
  setDepth: (depth) => trail.setDepth(depth),
  requestLastingStorage: () => keeping.request(),
  export: (name, text) => files.export(name, text),
  readPack: (name) => packs.read(name),
  setLanguage: (code) => language.set(code),
  forgetLinkedLanguage: () => language.forgetLinked(),
  toggleFullScreen,
  ...storageFunctions,
  ...simulationFunctions,
};

window.host = {
  hasInput: () => (queue.isEmpty() ? 0 : 1), // asked on every frame, so it spares both sides the JSON
  perform: (name, argumentsJson) =>
    JSON.stringify(hostFunctions[name](...JSON.parse(argumentsJson)) ?? null)
      .replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`),
};
