// Words under headings. The box is one tab stop; the arrow keys choose within it.

import { around, element } from "./dom.js";

/**
 * @typedef {object} Listed
 * @property {string} word
 * @property {number} length In letters.
 * @property {number[]} owners The dictionaries that have it.
 * @property {number} [points]
 * @property {string} [spelling]
 * @property {HTMLElement} [option] Made by the box when it is first needed.
 */

/**
 * @template {Listed} Entry
 * @typedef {{ heading: string, entries: Entry[] }} Group
 */

const ROWS_IN_A_RUN = 12;
const ROWS_IN_A_PAGE = 10;
let optionsMade = 0;

/**
 * Map.groupBy, which browsers from before 2024 lack.
 * @template Entry, Key
 * @param {Entry[]} entries
 * @param {(entry: Entry) => Key} keyOf
 */
export function groupedBy(entries, keyOf) {
  /** @type {Map<Key, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const key = keyOf(entry);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return groups;
}

/** @template {Listed} Entry */
export class WordBox {
  /** @type {Entry[]} */
  shown = [];
  /** @type {Entry | undefined} */
  chosen;
  /** @type {Group<Entry>[] | undefined} */
  #groups;
  /** @type {Entry[][]} */
  #rows = [];
  #width = 0;

  /**
   * @param {HTMLElement} root
   * @param {number} dictionaryCount
   * @param {(entry: Entry) => void} onChoose
   */
  constructor(root, dictionaryCount, onChoose) {
    this.root = root;
    this.dictionaryCount = dictionaryCount;
    this.onChoose = onChoose;
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("click", ({ target }) => {
      const option = around(target, "[role=option]");
      const clicked = this.shown.find((entry) => entry.option === option);
      if (clicked) this.choose(clicked);
    });
    new ResizeObserver((_, observer) => {
      const hasNewWidth = root.offsetWidth && root.offsetWidth !== this.#width;
      if (!this.#groups || !hasNewWidth) return;
      // The height is about to change, which browsers report as an error if it is being observed.
      observer.unobserve(root);
      this.show(this.#groups);
      requestAnimationFrame(() => observer.observe(root));
    }).observe(root);
  }

  /** @param {Group<Entry>[]} groups */
  show(groups) {
    this.#groups = groups;
    this.#width = this.root.offsetWidth;
    this.#rows = [];
    this.shown = groups.flatMap((group) => group.entries);
    this.root.replaceChildren(...groups.map((group) => this.#laidOut(group)));
    this.root.scrollTop = 0;
    this.#announce();
  }

  /** @param {Entry} entry */
  choose(entry) {
    this.chosen?.option?.removeAttribute("aria-selected");
    this.chosen = entry;
    this.#optionOf(entry).setAttribute("aria-selected", "true");
    this.#announce();
    this.onChoose(entry);
  }

  /** Scrolls the list alone, and never the page. */
  reveal() {
    if (!this.chosen) return;
    const word = this.#optionOf(this.chosen).getBoundingClientRect();
    const box = this.root.getBoundingClientRect();
    const above = Math.min(word.top - box.top - 36, 0);
    const below = Math.max(word.bottom - box.bottom + 8, 0);
    this.root.scrollTop += above + below;
  }

  /** @param {Group<Entry>} group */
  #laidOut({ heading, entries }) {
    const title = element("div", { class: "heading", "aria-hidden": "true" }, heading);
    const group = element("div", { role: "group", "aria-label": heading }, title);
    const widest = entries.reduce((most, entry) => Math.max(most, this.#widthOf(entry)), 0);
    const across = Math.max(1, Math.floor((this.#width - 30) / widest));
    for (let at = 0; at < entries.length; at += across * ROWS_IN_A_RUN) {
      const run = entries.slice(at, at + across * ROWS_IN_A_RUN);
      const style = `--across: ${across}; --rows: ${Math.ceil(run.length / across)}`;
      const kind = this.#rows.length > ROWS_IN_A_RUN ? "run far" : "run";
      const options = run.map((entry) => this.#optionOf(entry));
      group.append(element("div", { class: kind, style }, ...options));
      while (run.length) this.#rows.push(run.splice(0, across));
    }
    return group;
  }

  /** @param {Entry} entry */
  #marksOf(entry) {
    return entry.owners.length < this.dictionaryCount ? entry.owners : [];
  }

  /**
   * An estimate in pixels, since measuring thousands of words would be slow.
   * @param {Entry} entry
   */
  #widthOf(entry) {
    const letter = entry.word.charCodeAt(0) < 0x1100 ? 9.5 : 15;
    const digits = String(entry.points ?? "").length;
    return 28 + entry.length * letter + digits * 7 + this.#marksOf(entry).length * 20;
  }

  /** @param {Entry} entry */
  #optionOf(entry) {
    if (!entry.option) {
      const marks = this.#marksOf(entry).map((owner) =>
        element("b", { class: `mark d${owner}` }, "ABCDEFGH"[owner]),
      );
      const attributes = { role: "option", id: `word-${++optionsMade}` };
      entry.option = element("div", attributes, entry.spelling ?? entry.word, ...marks);
      if (entry.points !== undefined) entry.option.setAttribute("data-points", `${entry.points}`);
    }
    return entry.option;
  }

  #announce() {
    const option = this.chosen?.option;
    if (option?.isConnected) this.root.setAttribute("aria-activedescendant", option.id);
    else this.root.removeAttribute("aria-activedescendant");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || !this.shown.length) return;
    /** @type {Partial<Record<string, () => Entry>>} */
    const moves = {
      ArrowLeft: () => this.#along(-1),
      ArrowRight: () => this.#along(1),
      ArrowUp: () => this.#below(-1),
      ArrowDown: () => this.#below(1),
      PageUp: () => this.#below(-ROWS_IN_A_PAGE),
      PageDown: () => this.#below(ROWS_IN_A_PAGE),
      Home: () => this.shown[0],
      End: () => this.shown[this.shown.length - 1],
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    this.choose(move());
    this.reveal();
  }

  /**
   * With no shown word chosen, this and `#below` give the first.
   * @param {number} step
   */
  #along(step) {
    const at = this.#placeIn(this.shown);
    return at < 0 ? this.shown[0] : (this.shown[at + step] ?? this.shown[at]);
  }

  /** @param {number} step */
  #below(step) {
    const from = this.#rows.findIndex((row) => this.#placeIn(row) >= 0);
    if (from < 0) return this.shown[0];
    const row = this.#rows[Math.max(0, Math.min(from + step, this.#rows.length - 1))];
    return row[Math.min(this.#placeIn(this.#rows[from]), row.length - 1)];
  }

  /** @param {Entry[]} entries */
  #placeIn(entries) {
    return this.chosen ? entries.indexOf(this.chosen) : -1;
  }
}
