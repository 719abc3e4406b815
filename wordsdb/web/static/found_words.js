// A board's words, filtered and sorted, in the report's list box.

import { cellName } from "./tile_grid.js";

const [count, chosen, anyTile] = ["count", "chosen", "any-tile"].map((id) => document.getElementById(id));
const MOST_LISTED = 10_000; // a board of blanks has the whole dictionary
const ORDERS = {
  points: { key: (entry) => entry.points, heading: (key) => counted(key, "point"), within: (a, b) => b.length - a.length },
  length: { key: (entry) => entry.length, heading: (key) => counted(key, "letter") },
  alphabet: { key: (entry) => String.fromCodePoint(entry.word.codePointAt(0)), heading: (key) => key },
};
const KINDS = {
  "": () => true,
  common: (entry) => entry.isCommon,
  gained: ({ owners }) => owners[0] === 1,
  lost: ({ owners }) => owners.at(-1) === 0,
};

export class FoundWords {
  entries = [];
  names = [];

  constructor(live, editor) {
    Object.assign(this, { live, editor, fields: live.fields });
    this.box = new WordBox(document.querySelector(".words"), 1, (entry) => this.#onChoose(entry));
    anyTile.addEventListener("click", () => this.toggleTile());
  }

  // The rows come in alphabetical order.
  load({ words, names, hasCommon, spellingRules: rules }) {
    Object.assign(this, { names, hasCommon, rules });
    this.box.dictionaryCount = names.length;
    this.entries = words.map(([word, spelling, points, path, isCommon, owners]) => (
      { word, spelling, points, path, isCommon, owners, length: [...word].length }
    ));
    for (const option of this.fields.show.options) option.disabled = option.index > 1 && names.length < 2;
    if (this.fields.show.selectedOptions[0].disabled) this.fields.show.value = "";
    this.show();
  }

  toggleTile(cell) {
    const name = this.editor.grid.cells[cell]?.value ? cellName(cell, this.editor.grid.columns) : "";
    this.fields.tile.value = name === this.fields.tile.value ? "" : name;
    this.live.changedLocally();
  }

  show() {
    const filtered = this.#filtered();
    this.box.box.classList.toggle("by-points", this.fields.sort.value === "points");
    this.box.show(this.#groups(filtered));
    const { shown } = this.box;
    const named = (word) => word && shown.find((entry) => entry.word === word);
    const wanted = named(wordForm(this.fields.find.value.trim(), this.rules)) || named(this.fields.word.value);
    this.isShowing = true;
    if (shown.length) this.box.choose(wanted || shown[0]);
    else this.#onChoose();
    this.isShowing = false;
    if (wanted) this.box.reveal();
    this.#describeFilter(filtered.length);
  }

  #filtered() {
    const { find, show, tile } = this.fields;
    const [matches, isOfKind] = [matcher(find.value, this.rules), KINDS[show.value] ?? KINDS[""]];
    return this.entries.filter((entry) => entry.path.includes(tile.value) && isOfKind(entry) && matches(entry));
  }

  #groups(entries) {
    const order = ORDERS[this.fields.sort.value] ?? ORDERS.points;
    const groups = new Map();
    for (const entry of entries) {
      const key = order.key(entry);
      (groups.get(key) ?? groups.set(key, []).get(key)).push(entry);
    }
    const keys = [...groups.keys()].sort((a, b) => (typeof a === "number" ? b - a : a.localeCompare(b)));
    let room = MOST_LISTED;
    return keys.flatMap((key) => {
      const group = order.within ? groups.get(key).sort(order.within) : groups.get(key);
      const listed = group.slice(0, room);
      room -= listed.length;
      return listed.length ? [[`${order.heading(key)} · ${counted(group.length, "word")}`, listed]] : [];
    });
  }

  #describeFilter(shown) {
    const [all, tile] = [this.entries.length, this.fields.tile.value];
    count.textContent = shown === all ? counted(all, "word") : `${shown.toLocaleString("en")} of ${counted(all, "word")}`;
    if (shown > MOST_LISTED) count.append(`; the first ${MOST_LISTED.toLocaleString("en")} are listed. Find narrows them.`);
    anyTile.hidden = !tile;
    anyTile.textContent = `Any tile, not only ${tile}`;
    this.editor.grid.cells.forEach((cell) => cell.classList.toggle("filtering", cell.ariaLabel === tile));
  }

  #onChoose(entry) {
    this.editor.drawPath(entry?.path);
    if (!entry) return chosen.replaceChildren(element("p", {}, this.#whyNone()));
    const facts = [counted(entry.points, "point"), entry.path];
    if (entry.owners.length < this.names.length) facts.push(`only in ${this.names[entry.owners[0]]}`);
    const href = `words#${new URLSearchParams({ words: entry.word })}`;
    chosen.replaceChildren(element("b", { dir: "auto" }, entry.spelling), element("span", {}, facts.join(" · ")), element("a", { href }, "Look up"));
    if (this.isShowing) return;
    this.fields.word.value = entry.word;
    this.live.recordQuietly();
  }

  #whyNone() {
    if (!this.entries.length) return this.editor.isBlank ? "Type letters into the tiles, or roll." : "No words yet. Add or change a tile.";
    if (this.fields.show.value === "common" && !this.hasCommon) return "For this language, choose a dictionary under “Common words”.";
    return "No word passes these filters. Loosen one.";
  }
}
