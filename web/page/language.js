// Chooses the language and translates the page. It runs apart from the rest and is in old JavaScript, so that a
// browser too old for the game can still say so. The builder puts `pageWords` before it: { code: { English: text } }.

var language = {
  code: "en",
  linked: "", // from ?lang=, which holds for as long as the tab is open
  device: navigator.languages || [navigator.language],

  // The same choice as best_language makes in game/burncard/locale.
  best: function (tags) {
    var base = function (tag) { return String(tag).toLowerCase().split(/[-_]/)[0]; };
    var offered = function (tag) { return Object.keys(pageWords).filter(function (code) { return base(code) === base(tag); })[0]; };
    return tags.map(offered).filter(Boolean)[0] || "en";
  },

  say: function (english, slots) {
    return (pageWords[this.code][english] || english).replace(/\{(\w+)\}/g, function (slot, name) {
      return slots[name].toLocaleString(document.documentElement.lang);
    });
  },

  set: function (code) {
    this.code = code;
    document.documentElement.lang = code.replace("_", "-");
    [].forEach.call(document.querySelectorAll("[data-marked]"), function (node) {
      node.english = node.english || node.textContent;
      node.textContent = language.say(node.english);
    });
  },

  forgetLinked: function () {
    try {
      sessionStorage.removeItem("burncard:language");
    } catch (blocked) {}
  },

  start: function () {
    var chosen = "";
    this.linked = (/[?&#;]lang=([\w-]+)/i.exec(location.search + location.hash) || [])[1] || "";
    try {
      if (this.linked) sessionStorage.setItem("burncard:language", this.linked);
      this.linked = sessionStorage.getItem("burncard:language") || "";
      chosen = localStorage.getItem("burncard:language");
    } catch (blocked) {}
    this.set(this.best([this.linked, chosen].concat(this.device)));
  },
};

language.start();
