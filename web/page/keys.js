// What a key means on any keyboard layout. game/burncard/host/desktop.py does the same for the desktop.

const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const NAMED_KEYS = {
  ...ARROWS,
  Enter: "enter", " ": "space", Escape: "escape", Backspace: "backspace", Delete: "delete",
  PageUp: "pageup", PageDown: "pagedown", Home: "home", End: "end",
};
const PLACES = { ...NAMED_KEYS, Space: "space", NumpadEnter: "enter", NumpadAdd: "+", NumpadSubtract: "-", Minus: "-" };
const SHIFTED_PLACES = { Slash: "?", Equal: "+" };
const UNTYPED = ["Process", "Unidentified", "Dead"]; // an input method, or an accent, has the key

// As inputs.Key names it, or null. A key that types nothing in ASCII means what it would on an English keyboard.
function keyName({ key = "", code = "", shiftKey }) {
  if (key in NAMED_KEYS) return NAMED_KEYS[key];
  if ([...key].length !== 1 && !UNTYPED.includes(key)) return null;
  if (/^Digit\d$/.test(code) && !shiftKey) return code.at(-1); // French keyboards have other signs there
  if (code === "Minus" && key === ")") return "-"; // which takes their minus away, so it moves here
  if (/^[!-~]$/.test(key)) return key.toLowerCase();
  if (/^(Key|Digit|Numpad).$/.test(code)) return code.at(-1).toLowerCase();
  return (shiftKey ? SHIFTED_PLACES : PLACES)[code] ?? null;
}
