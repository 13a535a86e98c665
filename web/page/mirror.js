// The screen as a screen reader finds it: a heading, its text, a real button over each drawn one, and a live region.

const KEEP_SPOKEN = { lines: 40, ms: 20000 };

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function setAttribute(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

const mirror = {
  buttons: new Map(),
  knownFocus: null,
  unsaid: [], // null once a reader can hear

  // A finger in a field is no reason for the game to start showing where the focus is.
  focusedId: () => (display.touch && isField(document.activeElement) ? null : document.activeElement?.control?.id ?? null),

  keyed: (key) => [...stage.children].find(({ control }) => control.keys.includes(key))?.control,

  noticeFocus() {
    const id = this.focusedId();
    if (id !== this.knownFocus) queue.waiting.push(["focused", (this.knownFocus = id)]);
  },

  show(title, texts, controls, focus) {
    setText(element("title"), title);
    this.showTexts(texts);
    const wasOnButton = this.focusedId() !== null;
    const mayMoveFocus = wasOnButton || document.hasFocus(); // never pull focus back into a game that Tab has left
    const fieldBefore = stage.querySelector("input");
    this.showButtons(controls);
    const field = stage.querySelector("input");
    // A phone's keyboard would hide half the screen, so there a field that is already filled in waits for a tap.
    const opensField = field && field !== fieldBefore && !(display.touch && field.value && document.activeElement.id !== "keyboard-opener");
    const leftField = fieldBefore && !field;
    const target = opensField ? field : this.buttons.get(focus) ?? ((wasOnButton && !isField(document.activeElement)) || leftField ? stage : null);
    if (mayMoveFocus) target?.focus({ preventScroll: true });
    this.knownFocus = this.focusedId();
  },

  showTexts(texts) {
    const list = element("texts");
    while (list.children.length > texts.length) list.lastChild.remove();
    texts.forEach((text, index) => setText(list.children[index] ?? list.appendChild(document.createElement("p")), text));
  },

  // Buttons are kept by id and changed in place, so that the reader's position survives.
  showButtons(controls) {
    const ids = new Set(controls.map((control) => control.id));
    for (const [id, button] of this.buttons) {
      if (ids.has(id)) continue;
      button.remove();
      this.buttons.delete(id);
    }
    controls.forEach((control, index) => {
      const button = this.buttons.get(control.id) ?? this.newButton(control);
      this.describe(button, control);
      if (stage.children[index] !== button) stage.insertBefore(button, stage.children[index] ?? null);
    });
  },

  newButton(control) {
    const button = control.typed === null ? Object.assign(document.createElement("button"), { type: "button" }) : typing.newField(control);
    button.dataset.control = control.id;
    this.buttons.set(control.id, button);
    return button;
  },

  describe(button, control) {
    button.control = control;
    // The reason is part of the name because phones' readers skip descriptions.
    if (!isField(button)) setText(button, control.refusal && !control.brief ? `${control.label}. ${control.refusal}` : control.label);
    setAttribute(button, "aria-disabled", control.refusal ? true : null);
    setAttribute(button, "aria-pressed", control.selected);
    const [left, top, width, height] = control.box.map((pixels, index) => `${(100 * pixels) / display.size[index % 2]}%`);
    Object.assign(button.style, { left, top, width, height });
  },

  // A reader speaks only what is added to a live region that it has already met, so the opening words wait a frame.
  async startSpeaking() {
    await new Promise(requestAnimationFrame);
    const lines = this.unsaid;
    this.unsaid = null;
    for (const text of lines) this.announce(text);
  },

  // Each line is a node of its own, which readers queue; replacing one text would drop all but the last.
  announce(text) {
    if (this.unsaid) return void this.unsaid.push(text);
    const log = element("spoken");
    const now = performance.now();
    while (log.children.length > KEEP_SPOKEN.lines && now - log.firstChild.saidAt > KEEP_SPOKEN.ms) log.firstChild.remove();
    log.append(Object.assign(document.createElement("p"), { textContent: text, saidAt: now }));
  },
};
