// pygbag's loader does the starting. This watches its downloads, since it shows neither progress nor failure itself.

// The loader, the interpreter's script, data and code, a start-up script, an index of packages, and pygame-ce.
const RUNTIME_FILES = 7;
const ROUGH_BYTES = 20e6; // true sizes cannot be read across origins, so the count of files has the last word
const arrived = { bytes: 0, files: new Set() };

const isRuntime = (url) => new URL(url, address).origin !== location.origin;

function noteBytes(count) {
  arrived.bytes += count;
  const files = arrived.files.size / RUNTIME_FILES;
  if (files >= 1) loading.progress(1, _("Shuffling"));
  else loading.progress(0.7 * Math.min(arrived.bytes / ROUGH_BYTES, 1) + 0.3 * files, _("Loading {size} MB", { size: Math.round(arrived.bytes / 1e5) / 10 }));
}

function noteFailure(url, cause) {
  if (!loading.started) loading.fail(isRuntime(url) ? "runtime" : "download", `${url}: ${cause}`);
}

function noteFile(url) {
  if (isRuntime(url)) arrived.files.add(url);
  noteBytes(0);
}

document.addEventListener("load", ({ target }) => target instanceof HTMLScriptElement && noteFile(target.src), true);

// Asked for at once, so that the loader finds the archive in the browser's cache.
(async () => {
  if (waitsForClick) return document.write("<template>"); // the loader's tag follows, and is inert inside one
  for await (const part of download(site.archive, site.sizes[site.archive])) noteBytes(part.length);
})();

async function watchResponse(pending) {
  const response = await pending;
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  for (let part; !(part = await reader.read()).done; ) noteBytes(part.value.length);
  noteFile(response.url);
}

const plainFetch = window.fetch;
window.fetch = (request, options) => {
  const pending = plainFetch(request, options);
  // Copied first, before the loader can begin to read it.
  watchResponse(pending.then((response) => response.clone())).catch((error) => noteFailure(request.url ?? request, error));
  return pending;
};

// The interpreter's data comes this way.
window.XMLHttpRequest = class extends XMLHttpRequest {
  constructor() {
    super();
    let counted = 0;
    this.addEventListener("progress", ({ loaded }) => {
      noteBytes(loaded - counted);
      counted = loaded;
    });
    this.addEventListener("error", () => noteFailure(this.url, "the connection failed"));
    this.addEventListener("load", () => (this.status < 400 ? noteFile(this.url) : noteFailure(this.url, `HTTP ${this.status}`)));
  }

  open(method, url, ...rest) {
    this.url = url;
    super.open(method, url, ...rest);
  }
};
