// In another page's frame: the picture that ?embed shows until it is clicked, and sharing the wheel with that page.

const hostPage = {
  gameScrolls: { up: false, down: false },

  takesWheel(distance) {
    return isFramed && !document.fullscreenElement && !this.gameScrolls[distance > 0 ? "down" : "up"];
  },
};

document.documentElement.classList.toggle("framed", isFramed);

if (waitsForClick) {
  element("loading").hidden = true;
  element("poster").hidden = false;
  // pygbag's loader starts only as a page loads, so the page is loaded again.
  element("poster").addEventListener("click", () => {
    const started = new URL(location);
    started.searchParams.set("embed", "started");
    location.replace(started);
  });
}
