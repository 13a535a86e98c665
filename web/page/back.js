// The browser's history holds one entry for each screen above the main menu, so Back leaves the site only from there.
// One entry put back after each Back would not do: browsers skip entries that were made without a gesture.

const trail = {
  at: history.state?.depth ?? 0, // a reload keeps the entries
  wanted: 0,
  travelling: false, // our own history.go() has yet to arrive
  justLeft: 0, // the entry that Back came from, until the game has answered
  touched: false,

  // Firefox and WebKit would skip for ever an entry pushed before the first tap or key, so none is pushed until then.
  noticeGesture() {
    if (this.touched || navigator.userActivation?.hasBeenActive === false) return;
    this.touched = true;
    this.setDepth(this.wanted);
  },

  setDepth(depth) {
    this.wanted = depth;
    queueMicrotask(() => this.follow()); // Safari throws if pushed too often, which must not stop the game
  },

  follow() {
    if (this.travelling) return;
    const existing = Math.min(this.wanted, Math.max(this.at, this.justLeft));
    this.justLeft = 0;
    if (existing !== this.at) {
      this.travelling = true;
      history.go(existing - this.at);
    } else if (this.touched) {
      for (; this.at < this.wanted; this.at++) history.pushState({ depth: this.at + 1 }, "");
    }
  },

  arrived(depth) {
    const [from, ours] = [this.at, this.travelling];
    [this.at, this.travelling] = [depth, false];
    if (ours || depth >= from) {
      if (loading.playing) this.follow(); // a closed screen is gone, so Forward is undone
    } else if (loading.playing) {
      this.justLeft = from;
      for (let step = depth; step < from; step++) queue.add("back");
    } else {
      history.back(); // there is no screen to go up from
    }
  },
};

history.replaceState({ depth: trail.at }, "");
addEventListener("popstate", ({ state }) => {
  if (state) return trail.arrived(state.depth);
  // A link that differs only in its hash has made a new entry, and is read by starting again.
  history.replaceState({ depth: trail.at + 1 }, "");
  location.reload();
});
