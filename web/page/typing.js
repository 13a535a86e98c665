// Text is typed into a real field, so the device's own keyboard, input methods, selection and paste all work.

const MOST_TYPED = 4000; // as in game/burncard/host/inputs.py
const FIELD_FOLLOWS_MS = 1500;

const isField = (target) => target?.control?.typed != null;

const typing = {
  // A phone opens its keyboard only for a field that is focused during the tap, and the game's field comes a frame
  // later. So an unseen one takes the focus now, and the keyboard stays open when the focus moves on.
  openKeyboard() {
    const standIn = element("keyboard-opener");
    standIn.focus({ preventScroll: true });
    setTimeout(() => document.activeElement === standIn && stage.focus({ preventScroll: true }), FIELD_FOLLOWS_MS);
  },

  // From here on the field owns its text: the game's copy is a frame behind, and would undo fast typing.
  newField({ label, typed }) {
    const field = document.createElement("input");
    Object.assign(field, { type: "text", value: typed, placeholder: label, maxLength: MOST_TYPED });
    Object.assign(field, { enterKeyHint: "done", autocomplete: "off", spellcheck: false });
    field.setAttribute("autocorrect", "off");
    field.setAttribute("aria-label", label);
    field.addEventListener("input", () => queue.add("typed", field.value));
    return field;
  },

  // Whether a key is the field's own. Enter and Escape are the game's, unless an input method is using them.
  takes: (event) =>
    isField(event.target) && (event.isComposing || event.keyCode === 229 || !["Enter", "Escape"].includes(event.key)),
};
