// The loading screen, which is also where every failure is explained.

const STALL_MS = 30000;
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
const REASONS = {
  download: N_("The game could not be downloaded. Check your connection and try again."),
  runtime: N_("The game's runtime could not be downloaded. Check your connection, or whether something blocks it."),
  stalled: N_("Loading has stalled. You can keep waiting, or try again."),
  wasm: N_("This browser cannot run the game: it needs WebAssembly. Update the browser, or turn WebAssembly on."),
  stopped: N_("The game's runtime stopped while starting. Part of it may have arrived damaged, so try again."),
  start: N_("The game could not start in this browser."),
  crash: N_("Something went wrong and the game has stopped. Try again to carry on from your last saved move."),
};

const loading = {
  playing: false,
  started: false,
  failure: "",
  stallTimer: 0,

  progress(fraction, status) {
    if (this.started || (this.failure && this.failure !== "stalled")) return;
    this.failure = "";
    element("failure").hidden = true;
    element("waiting").hidden = false;
    element("loading-bar").value = Math.max(element("loading-bar").value, fraction);
    element("loading-text").textContent = status;
    this.watchForStall();
  },

  watchForStall() {
    clearTimeout(this.stallTimer);
    // A hidden tab gets no frames, so it cannot finish starting, and that is no fault.
    if (this.started || document.hidden || waitsForClick) return;
    this.stallTimer = setTimeout(() => this.fail("stalled", `No progress after: ${element("loading-text").textContent}`), STALL_MS);
  },

  // The first frame withdraws any earlier complaint: evidently it did no harm.
  finish() {
    clearTimeout(this.stallTimer);
    this.started = this.playing = true;
    this.failure = "";
    element("loading").hidden = true;
    element("game").inert = false;
  },

  // The first cause is the one worth reading; later errors follow from it.
  fail(kind, cause) {
    if (this.failure && (this.failure !== "stalled" || kind === "stalled")) return;
    this.failure = kind;
    this.playing = false;
    const details = [cause, "", `Burn Card ${site.version} (${site.archive})`, address, navigator.userAgent];
    element("details").textContent = details.join("\n");
    element("game").inert = element("waiting").hidden = true;
    element("loading").hidden = element("failure").hidden = false;
    element("reason").textContent = _(REASONS[kind]);
    if (document.hasFocus()) element("retry").focus({ focusVisible: false });
  },
};

// Yields the bytes of one of the site's files as they come, and reports a download that fails or is cut short.
async function* download(path, size) {
  try {
    const response = await fetch(path, { cache: isReload ? "no-cache" : "default" }); // a retry must not find a bad copy
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    let received = 0;
    for (let part; !(part = await reader.read()).done; received += part.value.length) yield part.value;
    if (received !== size) throw new Error(`got ${received} bytes instead of ${size}`);
  } catch (error) {
    loading.fail("download", `${path}: ${error}`);
    throw error;
  }
}

// Once the game runs it reports its own faults, and an error from, say, a browser extension is none of ours.
function onStrayError(event) {
  if (event.target === window) event.stopImmediatePropagation(); // pygbag's listener would raise alert()
  if (loading.started) return;
  if (event.target instanceof HTMLScriptElement) loading.fail("runtime", `Could not load ${event.target.src}`);
  // All that a browser tells of an error in another host's script.
  else if (/^Script error/.test(event.message)) loading.fail("stopped", event.message);
  else if (event.target === window) loading.fail("start", String(event.reason ?? event.error ?? event.message));
}

addEventListener("error", onStrayError, true);
addEventListener("unhandledrejection", onStrayError, true);
document.addEventListener("visibilitychange", () => loading.watchForStall());
element("retry").addEventListener("click", () => {
  if (!loading.started) history.replaceState(history.state, "", address + link);
  location.reload();
});
element("copy-details").addEventListener("click", async ({ target }) => {
  const copied = await copyText(element("details").textContent);
  target.textContent = copied ? _("Copied") : _("Select them below");
  if (!copied) element("details").parentElement.open = true;
});

loading.progress(0, _("Loading"));
if (typeof WebAssembly !== "object") loading.fail("wasm", "WebAssembly is missing");
