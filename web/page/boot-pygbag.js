// pygbag's loader does the starting. This watches it, since it shows neither progress nor failure itself.

const RUNTIME_FILES = 9; // about how many the loader fetches; their sizes cannot be read across origins
const ARCHIVE_SHARE = 0.2;
let archiveFraction = 0;
let runtimeFilesDone = 0;

function showPygbagProgress() {
  const runtimeFraction = Math.min(runtimeFilesDone / RUNTIME_FILES, 0.95);
  loading.progress(ARCHIVE_SHARE * archiveFraction + (1 - ARCHIVE_SHARE) * runtimeFraction, "Loading");
}

new PerformanceObserver((list) => {
  runtimeFilesDone += list.getEntries().filter(({ name }) => !name.startsWith(location.origin)).length;
  showPygbagProgress();
}).observe({ type: "resource" });

// The loader then finds the archive in the browser's cache.
(async () => {
  const size = site.sizes[site.archive];
  for await (const part of download(site.archive, size)) {
    archiveFraction += part.length / size;
    showPygbagProgress();
  }
})();
