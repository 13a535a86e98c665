// What the page's other scripts share. The builder joins them all in one scope, with `site` describing the build.

const element = (id) => document.getElementById(id);
const _ = (english, slots) => language.say(english, slots);
const N_ = (english) => english; // marks a sentence that is translated where it is shown

// pygbag's loader reads the address as its command line, and would run a .py named there: take it away first.
const link = location.search + location.hash;
const address = location.href.split(/[?#]/)[0];
const isFramed = window.top !== window;
const waitsForClick = isFramed && !site.embedded && ![null, "started"].includes(new URLSearchParams(location.search).get("embed"));
if (link && !waitsForClick) history.replaceState(history.state, "", address);

async function copyText(text) {
  // The old way comes first: it needs no permission, so it also works inside another site's frame.
  let copied = false;
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  addEventListener("copy", supply, true);
  document.execCommand("copy");
  removeEventListener("copy", supply, true);
  if (copied) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
