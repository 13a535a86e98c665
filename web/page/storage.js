// The saves, in localStorage.

const KEY_PREFIX = "burncard:"; // storage is shared by every page of the host

function withStorage(action) {
  try {
    return { text: action(localStorage) };
  } catch (error) {
    return { refused: error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser blocks storage" };
  }
}

// Those of the host's functions that deal with saves.
const storageFunctions = {
  read: (key) => withStorage((storage) => storage.getItem(KEY_PREFIX + key)),
  remove: (key) => withStorage((storage) => storage.removeItem(KEY_PREFIX + key)),
  write: (key, text) => withStorage((storage) => storage.setItem(KEY_PREFIX + key, text)),
};

addEventListener("storage", ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && queue.add("returned"));
addEventListener("pageshow", ({ persisted }) => persisted && queue.add("returned"));
document.addEventListener("visibilitychange", () => document.hidden || queue.add("returned"));
