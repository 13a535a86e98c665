// The saves. The profile is in localStorage, which answers at once, and the history's pages are in IndexedDB.
// Each function answers with {text} or with {refused}: the name of a Cause in game/burncard/profile/storage.py.

const KEY_PREFIX = "burncard:"; // storage is shared by every page of the host
const OPEN_WITHIN_MS = 10000;
const KEYS_A_READ = 100;

const causeOf = (error) => (error?.name === "QuotaExceededError" ? "FULL" : "BLOCKED");

function withStorage(action) {
  try {
    return { text: action(localStorage) };
  } catch (error) {
    return { refused: causeOf(error) };
  }
}

// Python cannot wait, so it is told BUSY until an answer is here. A page never changes, so an answer stays true.
const pageStore = {
  answers: new Map(),
  changes: [],
  opening: null,

  open() {
    this.opening ??= new Promise((resolve, reject) => {
      const request = indexedDB.open("burncard", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("pages");
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
      setTimeout(reject, OPEN_WITHIN_MS);
    });
    return this.opening;
  },

  async transact(mode, keys, work) {
    try {
      const transaction = (await this.open()).transaction("pages", mode, { durability: "strict" });
      const whenDone = work(transaction.objectStore("pages"));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      whenDone();
    } catch (error) {
      this.opening = null; // a browser may have dropped the connection
      for (const key of keys) this.answers.set(key, { refused: causeOf(error) });
    }
  },

  // The keys that follow come too, since pages are read in order.
  fetch(key) {
    this.answers.set(key, { refused: "BUSY" });
    const asked = this.answers.get(key);
    this.transact("readonly", [key], (store) => {
      const range = IDBKeyRange.lowerBound(key);
      const [keys, texts] = [store.getAllKeys(range, KEYS_A_READ), store.getAll(range, KEYS_A_READ)];
      return () => {
        if (this.answers.get(key) === asked) this.answers.delete(key);
        keys.result.forEach((found, place) => this.answers.has(found) || this.answers.set(found, { text: texts.result[place] }));
        if (!this.answers.has(key)) this.answers.set(key, { text: null });
      };
    });
  },

  read(key) {
    if (!this.answers.has(key)) this.fetch(key);
    const answer = this.answers.get(key);
    if (answer.refused && answer.refused !== "BUSY") this.answers.delete(key); // told once, then tried again
    return answer;
  },

  // A null text removes the key. Only a text that this tab has seen is replaced: another tab may have got there first.
  change(key, text) {
    const replaces = typeof this.answers.get(key)?.text === "string";
    this.answers.set(key, { refused: "BUSY" });
    if (this.changes.push({ key, text, replaces }) === 1) queueMicrotask(() => this.commit(this.changes.splice(0)));
    return {};
  },

  commit(changes) {
    const keys = changes.map(({ key }) => key);
    this.transact("readwrite", keys, (store) => {
      for (const { key, text, replaces } of changes) {
        const request = text === null ? store.delete(key) : store[replaces ? "put" : "add"](text, key);
        request.onerror = (event) => request.error.name === "ConstraintError" && event.preventDefault();
      }
      return () => keys.forEach((key) => this.answers.delete(key)); // so that what Python reads back was really stored
    });
  },

  // Asked again at once, or two tabs that save in turn would each be told BUSY for ever, and never store a page.
  recheckAbsences() {
    for (const [key, { text }] of this.answers) if (text === null) this.fetch(key);
  },
};

const isPage = (key) => key.startsWith("pages/");
let knownProfile = null;

// Those of the host's functions that deal with saves.
const storageFunctions = {
  read(key) {
    if (isPage(key)) return pageStore.read(key);
    const answer = withStorage((storage) => storage.getItem(KEY_PREFIX + key));
    if (key === "profile" && answer.text !== knownProfile) {
      knownProfile = answer.text;
      pageStore.recheckAbsences(); // another tab has saved, and may have added pages
    }
    return answer;
  },
  write(key, text) {
    if (isPage(key)) return pageStore.change(key, text);
    if (key === "profile") knownProfile = text;
    return withStorage((storage) => storage.setItem(KEY_PREFIX + key, text));
  },
  remove: (key) => (isPage(key) ? pageStore.change(key, null) : withStorage((storage) => storage.removeItem(KEY_PREFIX + key))),
  keys: () =>
    withStorage((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(KEY_PREFIX) && !key.includes("/"))
        .map((key) => key.slice(KEY_PREFIX.length)),
    ),
};

addEventListener("storage", ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && queue.add("returned"));
addEventListener("pageshow", ({ persisted }) => persisted && queue.add("returned"));
document.addEventListener("visibilitychange", () => document.hidden || queue.add("returned"));
