// How long this browser will keep the saves.

const ASKED_KEY = "burncard-asked-to-persist";
const WARNED_KEY = "burncard-warned-of-loss";
const IS_FIREFOX = navigator.userAgent.includes("Firefox/");
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent); // all of iOS is
let savesBeforeAsking = IS_FIREFOX ? 50 : 0;

// Other browsers decide in silence. Firefox puts the question over the dealer's cards, so there it is asked only once,
// and only of a player who has something worth keeping.
function askToPersist(storage) {
  if (navigator.userActivation?.hasBeenActive === false || savesBeforeAsking-- !== 0) return;
  if (IS_FIREFOX) {
    if (storage.getItem(ASKED_KEY)) return;
    storage.setItem(ASKED_KEY, "yes");
  }
  navigator.storage?.persist?.().catch(() => {});
}

function isInAnotherSitesFrame() {
  try {
    return top.origin !== origin;
  } catch {
    return true;
  }
}

// One of StorageLife's values, in game/burncard/host/base.py.
function storageLife() {
  if (!IS_WEBKIT) return "lasting";
  if (isInAnotherSitesFrame()) return "session";
  return navigator.standalone || matchMedia("(display-mode: standalone)").matches ? "lasting" : "week";
}

// Where storage is blocked this does nothing, since the game has worse news to give.
function warnOnceOfLoss(storage) {
  if (storageLife() === "lasting" || storage.getItem(WARNED_KEY)) return;
  storage.setItem(WARNED_KEY, "yes");
  queue.add("saves-at-risk");
}
