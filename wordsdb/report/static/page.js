// The report's script. scripts.py puts it inside the page, with the modules that it imports.

/** @import { SpellingRules } from "./find.js" */
/** @import { Listed } from "./word_box.js" */
import { counted } from "./counts.js";
import { allOf, element, one, oneOf } from "./dom.js";
import { drawPath } from "./path.js";
import { startPrintButtons } from "./sheets.js";
import { WordList } from "./word_list.js";

/**
 * Written by `_data` in page.py.
 * @typedef {object} ReportData
 * @property {string[]} names
 * @property {(SpellingRules | null)[]} rules
 * @property {[string, string][]} spellings
 * @property {[string, string][]} definitions
 * @property {[word: string, owners: number[], points: number, cells: number[]][][]} boards
 * @property {[word: string, owners: number[]][][]} differences
 * @property {Record<number, number>[]} boardTotals
 * @property {Record<number, number>[]} differenceTotals
 */

/** @type {ReportData} */
const data = JSON.parse(one("#data").textContent);
const definitions = new Map(data.definitions);
const spellings = new Map(data.spellings);

/**
 * @param {string} word
 * @param {number[]} owners
 * @returns {Listed}
 */
function entryOf(word, owners) {
  return { word, owners, length: [...word].length, spelling: spellings.get(word) };
}

/** @param {Listed} entry */
function ownersOf(entry) {
  return entry.owners.map((owner) => data.names[owner]).join(", ");
}

/**
 * @param {HTMLElement} detail
 * @param {Listed} entry
 * @param {string[]} facts
 */
function describe(detail, { word, spelling }, facts) {
  const name = element("b", { dir: "auto" }, spelling ?? word);
  detail.replaceChildren(element("p", {}, name, " ", facts.join(" · ")));
  const definition = definitions.get(word);
  if (definition) detail.append(element("p", { class: "definition", dir: "auto" }, definition));
}

/**
 * @param {HTMLElement} panel
 * @param {number} number
 */
function startBoard(panel, number) {
  const entries = data.boards[number].map(([word, owners, points, cells]) => ({
    ...entryOf(word, owners),
    points,
    cells,
  }));
  if (!entries.length) return;
  const grid = oneOf(SVGElement, ".grid", panel);
  const detail = one(".detail", panel);
  const cellNames = detail.dataset.cells?.split(" ") ?? [];
  const { box } = new WordList(one(".word-list", panel), {
    entries,
    totals: data.boardTotals[number],
    rules: data.rules,
    dictionaryCount: data.names.length,
    onChoose(entry) {
      drawPath(grid, entry.cells);
      const facts = [counted(entry.points, "point")];
      if (entry.owners.length < data.names.length) facts.push(`only in ${ownersOf(entry)}`);
      describe(detail, entry, facts);
      const path = entry.cells.map((cell) => cellNames[cell]).join(" ");
      detail.append(element("p", { class: "cells" }, `Path: ${path}`));
    },
  });
  const first = box.shown[0] ?? entries[0];
  box.choose(box.shown.reduce((best, entry) => (entry.points > best.points ? entry : best), first));
  box.reveal();
}

/** A board's list is built when its tab is first opened. */
function startBoards() {
  const tabs = allOf(HTMLElement, "[role=tab]");
  const panels = allOf(HTMLElement, ".board");
  const started = new Set();

  /** @param {number} chosen */
  function open(chosen) {
    for (const [number, panel] of panels.entries()) panel.hidden = number !== chosen;
    for (const [number, tab] of tabs.entries()) {
      tab.setAttribute("aria-selected", String(number === chosen));
      tab.tabIndex = number === chosen ? 0 : -1;
    }
    if (!started.has(chosen)) startBoard(panels[chosen], chosen);
    started.add(chosen);
  }

  for (const [number, tab] of tabs.entries()) {
    tab.addEventListener("click", () => open(number));
    tab.addEventListener("keydown", (event) => {
      const next = {
        ArrowLeft: tabs.at(number - 1),
        ArrowRight: tabs[(number + 1) % tabs.length],
        Home: tabs[0],
        End: tabs.at(-1),
      }[event.key];
      if (!next || event.altKey) return;
      event.preventDefault();
      next.focus();
      next.click();
    });
  }
  open(0);
}

function startDifferences() {
  for (const [number, panel] of allOf(HTMLElement, ".difference").entries()) {
    const entries = data.differences[number].map(([word, owners]) => entryOf(word, owners));
    if (!entries.length) continue;
    new WordList(one(".word-list", panel), {
      entries,
      totals: data.differenceTotals[number],
      rules: data.rules,
      dictionaryCount: 2,
      onChoose: (entry) => describe(one(".detail", panel), entry, [`in ${ownersOf(entry)}`]),
    });
  }
}

startBoards();
startDifferences();
startPrintButtons();
