"use strict";

// Text from the data only ever enters the page through `append`, never as markup.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// Plain letters match anywhere in a word. With ? or *, the pattern is the whole word.
function matcher(typed) {
  const text = typed.trim().toLowerCase().normalize("NFC");
  if (!/[?*]/.test(text)) return (entry) => entry.word.includes(text);
  const pattern = [...text];
  return (entry) => fits(pattern, [...entry.word]);
}

// Goes back only to the last *, so no pattern can take long.
function fits(pattern, letters) {
  let at = 0, star = -1, resume = 0;
  for (let letter = 0; letter < letters.length; ) {
    if (pattern[at] === "*") [star, resume] = [at++, letter];
    else if (pattern[at] === "?" || pattern[at] === letters[letter]) [at, letter] = [at + 1, letter + 1];
    else if (star >= 0) [at, letter] = [star + 1, ++resume];
    else return false;
  }
  return pattern.slice(at).every((sign) => sign === "*");
}

const ROWS_IN_A_RUN = 12;
let listsMade = 0;

// Words by length, with filters. It is one tab stop; the arrow keys choose within it.
class WordList {
  constructor(root, rows, dictionaryCount, onChoose) {
    Object.assign(this, { root, dictionaryCount, onChoose, id: `list-${++listsMade}` });
    this.entries = rows.map(([word, owners, points, cells], number) => (
      { word, owners, points, cells, number, length: [...word].length }
    ));
    this.box = root.querySelector(".words");
    const lengths = [...new Set(this.entries.map((entry) => entry.length))].sort((a, b) => a - b);
    this.field("length").append(...lengths.map((length) => new Option(length)));
    root.querySelector(".filters").addEventListener("input", () => this.show());
    this.box.addEventListener("keydown", (event) => this.onKey(event));
    this.box.addEventListener("click", (event) => {
      const option = event.target.closest("[role=option]");
      if (option) this.choose(this.entries[option.dataset.number]);
    });
    this.show();
    new ResizeObserver(() => {
      if (this.box.offsetWidth && this.box.offsetWidth !== this.width) this.show();
    }).observe(this.box);
  }

  field(name) {
    return this.root.querySelector(`[name=${name}]`);
  }

  filtered() {
    const matches = matcher(this.field("find").value);
    const length = Number(this.field("length").value);
    const [kind, owner] = (this.field("owner")?.value ?? "").split(" ");
    const owned = ({ owners }) => owners.includes(Number(owner)) && (kind === "in" || owners.length === 1);
    return this.entries.filter((e) => (!length || e.length === length) && (!kind || owned(e)) && matches(e));
  }

  show() {
    this.width = this.box.offsetWidth;
    this.shown = this.filtered();
    this.rows = [];
    const groups = new Map();
    for (const entry of this.shown) {
      if (!groups.has(entry.length)) groups.set(entry.length, []);
      groups.get(entry.length).push(entry);
    }
    this.box.replaceChildren(...[...groups].map(([length, entries]) => this.group(length, entries)));
    this.box.scrollTop = 0;
    const [shown, all] = [this.shown.length, this.entries.length];
    this.root.querySelector(".count").textContent =
      shown === all ? counted(all, "word") : `${shown.toLocaleString("en")} of ${counted(all, "word")} match`;
    this.announce();
  }

  group(length, entries) {
    const label = `${counted(length, "letter")} · ${counted(entries.length, "word")}`;
    const heading = element("div", { class: "heading", "aria-hidden": true }, label);
    const group = element("div", { role: "group", "aria-label": label }, heading);
    const widest = entries.reduce((most, entry) => Math.max(most, this.widthOf(entry)), 0);
    const across = Math.max(1, Math.floor((this.width - 30) / widest));
    for (let at = 0; at < entries.length; at += across * ROWS_IN_A_RUN) {
      const run = entries.slice(at, at + across * ROWS_IN_A_RUN);
      const style = `--across: ${across}; --rows: ${Math.ceil(run.length / across)}`;
      const kind = this.rows.length > ROWS_IN_A_RUN ? "run far" : "run";
      group.append(element("div", { class: kind, style }, ...run.map((entry) => this.option(entry))));
      while (run.length) this.rows.push(run.splice(0, across));
    }
    return group;
  }

  marks(entry) {
    return entry.owners.length < this.dictionaryCount ? entry.owners : [];
  }

  // An estimate in pixels, since measuring thousands of words would be slow.
  widthOf(entry) {
    const letter = entry.word.charCodeAt(0) < 0x1100 ? 9.5 : 15;
    return 28 + entry.length * letter + String(entry.points ?? "").length * 7 + this.marks(entry).length * 20;
  }

  option(entry) {
    if (!entry.option) {
      const marks = this.marks(entry).map((n) => element("b", { class: `mark d${n}` }, "ABCDEFGH"[n]));
      const attributes = { role: "option", id: `${this.id}-${entry.number}`, "data-number": entry.number };
      if (entry.points !== undefined) attributes["data-points"] = entry.points;
      entry.option = element("div", attributes, entry.word, ...marks);
    }
    return entry.option;
  }

  choose(entry) {
    this.chosen?.option.removeAttribute("aria-selected");
    this.chosen = entry;
    this.option(entry).setAttribute("aria-selected", true);
    this.announce();
    this.onChoose(entry);
  }

  announce() {
    if (this.chosen?.option.isConnected) this.box.setAttribute("aria-activedescendant", this.chosen.option.id);
    else this.box.removeAttribute("aria-activedescendant");
  }

  // Scrolls the list alone, and never the page.
  reveal() {
    const [word, box] = [this.chosen.option, this.box].map((part) => part.getBoundingClientRect());
    this.box.scrollTop += Math.min(word.top - box.top - 36, 0) + Math.max(word.bottom - box.bottom + 8, 0);
  }

  onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || !this.shown.length) return;
    const at = this.shown.indexOf(this.chosen);
    const along = (step) => this.shown[at + step] ?? this.chosen;
    const moves = {
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      ArrowUp: () => this.below(-1),
      ArrowDown: () => this.below(1),
      PageUp: () => this.below(-10),
      PageDown: () => this.below(10),
      Home: () => this.shown[0],
      End: () => this.shown.at(-1),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    this.choose(at < 0 && event.key !== "End" ? this.shown[0] : moves[event.key]());
    this.reveal();
  }

  below(step) {
    const from = this.rows.findIndex((row) => row.includes(this.chosen));
    const row = this.rows[Math.max(0, Math.min(from + step, this.rows.length - 1))];
    return row[this.rows[from].indexOf(this.chosen)] ?? row.at(-1);
  }
}
