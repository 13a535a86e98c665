// How long this browser will keep the saves, and asking it to keep them for good.

const IS_FIREFOX = navigator.userAgent.includes("Firefox/");
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent); // all of iOS is

const isInstalled = () => Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;

function isInAnotherSitesFrame() {
  try {
    return top.origin !== origin;
  } catch {
    return true;
  }
}

const keeping = {
  promised: false,

  // One of StorageLife's values, in game/burncard/host/base.py.
  life() {
    if (IS_WEBKIT && isInAnotherSitesFrame()) return "session";
    if (this.promised || (IS_WEBKIT && isInstalled())) return "lasting";
    if (IS_WEBKIT) return "while-used";
    return IS_FIREFOX && navigator.storage?.persist ? "on-request" : "while-room";
  },

  async hear(answer) {
    this.promised = Boolean(await answer?.catch(() => false));
    if (this.promised) queue.add("storage-life", this.life());
  },

  // Firefox puts the question to the player. Other browsers decide in silence.
  request() {
    this.hear(navigator.storage?.persist?.());
  },
};

keeping.hear(navigator.storage?.persisted?.());
