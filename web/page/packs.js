// A pack is a zip of one language's sentences and letters. Only those that the game asks for are fetched.

const PACK_WAIT_MS = 15000;
const fetchUnwatched = fetch.bind(window); // boot-pygbag.js takes any failed fetch for a failure to start

function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject, onload: () => resolve(reader.result.split(",")[1]) });
    reader.readAsDataURL(blob);
  });
}

// Into the service worker's cache, since on a first visit the worker is not yet there to see it pass.
async function keepForOfflinePlay(path, response) {
  const cache = await caches.open(`burncard ${new URL("./", address)} ${site.release}`);
  await cache.put(path, response);
}

const packs = {
  fetches: {},

  async download(name, signal) {
    const { path, integrity } = site.packs[name];
    const response = await fetchUnwatched(path, { integrity, signal, cache: this.hasFailed ? "reload" : "default" });
    if (site.worker) await keepForOfflinePlay(path, response.clone()).catch(() => {});
    return base64Of(await response.blob());
  },

  begin(name) {
    if (this.fetches[name]) return this.fetches[name];
    const state = (this.fetches[name] = { stopper: new AbortController(), answer: {} });
    this.download(name, state.stopper.signal).then(
      (content) => (state.answer = { content }),
      (error) => (state.answer = { failure: String(error) }),
    );
    return state;
  },

  // Python cannot wait, so it asks until the answer has `content` or a `failure`. Asking after that tries again.
  read(name) {
    if (site.embedded) return { content: element(site.packs[name].path).textContent };
    const state = this.begin(name);
    state.timer ??= setTimeout(() => state.stopper.abort(), PACK_WAIT_MS);
    if (state.answer.failure) {
      delete this.fetches[name];
      this.hasFailed = true;
    }
    return state.answer;
  },
};

if (!site.embedded && !waitsForClick && site.packs[language.code]) packs.begin(language.code);
