// Copying, sharing, picking, dropping and exporting. Safari allows the first three only inside the gesture itself.

const SEND_FILE = "send-file"; // as in game/burncard/host/base.py

// An iPhone's or iPad's Home Screen app may do nothing with a link to a blob.
const needsShareSheet = () => IS_WEBKIT && isInstalled() && navigator.maxTouchPoints > 0;

const files = {
  maxBytes: 0,
  ready: null, // an export that waits for a press on SEND_FILE

  // Called while the tap or key that presses this control is being handled.
  use(control) {
    if (!control || control.refusal) return;
    if (control.copies) this.copy(control.copies);
    else if (control.shares) this.shareText(control.shares);
    else if (control.picks_file) element("picker").click();
    else if (control.types) typing.openKeyboard();
    else if (control.id === SEND_FILE) this.shareFile(this.ready);
  },

  copy: (text) => copyText(text).then((copied) => queue.add("copied", copied)),

  // Reports how the share sheet was closed, and rejects if it would not open.
  async share(data, name = "") {
    try {
      await navigator.share(data);
      queue.add("delivered", "shared", name);
    } catch (error) {
      if (error.name === "AbortError") queue.add("delivered", "cancelled", name);
      else if (error.name !== "InvalidStateError") throw error; // that one is a second tap while the sheet opens
    }
  },

  shareText(text) {
    if (navigator.canShare?.({ text })) this.share({ text }).catch(() => this.copy(text));
    else this.copy(text);
  },

  shareFile(file) {
    this.share({ files: [file] }, file.name).catch((error) => queue.add("delivered", "failed", file.name, error.name));
  },

  give(file) {
    if (!file) return;
    if (file.size > this.maxBytes) return queue.add("file-too-large");
    const reader = new FileReader();
    reader.onload = () => queue.add("file", reader.result.split(",")[1] ?? "");
    reader.onerror = () => queue.add("file-unreadable");
    reader.readAsDataURL(file.slice(0, file.size, "application/octet-stream"));
  },

  export(name, text) {
    const type = { html: "text/html", csv: "text/csv" }[name.split(".").pop()] ?? "application/json";
    const file = new File([text], name, { type });
    if (needsShareSheet()) {
      this.ready = file;
      return queue.add("delivered", "ready", name);
    }
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    queue.add("delivered", "downloaded", name);
  },
};

element("picker").addEventListener("change", ({ target }) => {
  files.give(target.files[0]);
  target.value = ""; // so that the same file can be picked again
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  if (loading.playing) files.give(event.dataTransfer.files[0]);
});
