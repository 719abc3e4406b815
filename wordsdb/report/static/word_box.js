// Text from the data only ever enters the page through `append`, never as markup.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") made.style.cssText = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const ROWS_IN_A_RUN = 12;
let optionsMade = 0;

// Words under headings. It is one tab stop; the arrow keys choose within it.
// An entry has `word`, `owners` and `length`, and may have `points` and `spelling`.
class WordBox {
  constructor(box, dictionaryCount, onChoose) {
    Object.assign(this, { box, dictionaryCount, onChoose, shown: [], rows: [] });
    box.addEventListener("keydown", (event) => this.onKey(event));
    box.addEventListener("click", (event) => {
      const option = event.target.closest("[role=option]");
      if (option) this.choose(this.shown.find((entry) => entry.option === option));
    });
    new ResizeObserver(() => {
      if (this.groups && box.offsetWidth && box.offsetWidth !== this.width) this.show(this.groups);
    }).observe(box);
  }

  // `groups` is [[heading, entries], ...].
  show(groups) {
    Object.assign(this, { groups, width: this.box.offsetWidth, rows: [] });
    this.shown = groups.flatMap(([, entries]) => entries);
    this.box.replaceChildren(...groups.map(([label, entries]) => this.group(label, entries)));
    this.box.scrollTop = 0;
    this.announce();
  }

  group(label, entries) {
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
      const attributes = { role: "option", id: `word-${++optionsMade}` };
      if (entry.points !== undefined) attributes["data-points"] = entry.points;
      entry.option = element("div", attributes, entry.spelling ?? entry.word, ...marks);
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
