const data = JSON.parse(document.getElementById("data").textContent);
const definitions = new Map(data.definitions);
const spellings = new Map(data.spellings);

function entriesOf(rows) {
  return rows.map(([word, owners, points, cells]) => (
    { word, owners, points, cells, length: [...word].length, spelling: spellings.get(word) }
  ));
}

function describe(detail, { word, spelling, owners }, facts, dictionaryCount) {
  if (owners.length < dictionaryCount) facts.push(`${facts.length ? "only " : ""}in ${owners.map((n) => data.names[n]).join(", ")}`);
  detail.replaceChildren(element("p", {}, element("b", { dir: "auto" }, spelling ?? word), " ", facts.join(" · ")));
  if (definitions.has(word)) detail.append(element("p", { class: "definition", dir: "auto" }, definitions.get(word)));
}

function startBoard(panel, words, totals) {
  const [grid, detail, root] = [".grid", ".detail", ".word-list"].map((part) => panel.querySelector(part));
  if (!root) return;
  const cellNames = detail.dataset.cells.split(" ");
  const list = new WordList(root, entriesOf(words), totals, data.names.length, (entry) => {
    const path = entry.cells.map((cell) => cellNames[cell]).join(" ");
    drawPath(grid, entry.cells);
    describe(detail, entry, [counted(entry.points, "point")], data.names.length);
    detail.append(element("p", { class: "cells" }, `Path: ${path}`));
  });
  list.box.choose(list.box.shown.reduce((best, entry) => (entry.points > best.points ? entry : best), list.box.shown[0] ?? list.entries[0]));
  list.box.reveal();
}

// A board's list is built when its tab is first opened.
function startBoards() {
  const [tabs, panels] = ["[role=tab]", ".board"].map((part) => [...document.querySelectorAll(part)]);
  const started = new Set();
  function open(chosen) {
    panels.forEach((panel, number) => (panel.hidden = number !== chosen));
    tabs.forEach((tab, number) => {
      tab.setAttribute("aria-selected", number === chosen);
      tab.tabIndex = number === chosen ? 0 : -1;
    });
    if (!started.has(chosen)) startBoard(panels[chosen], data.boards[chosen], data.boardTotals[chosen]);
    started.add(chosen);
  }
  tabs.forEach((tab, number) => {
    tab.addEventListener("click", () => open(number));
    tab.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: number - 1, ArrowRight: (number + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey) return;
      event.preventDefault();
      tabs.at(next).focus();
      tabs.at(next).click();
    });
  });
  open(0);
}

function startDifferences() {
  document.querySelectorAll(".difference").forEach((panel, number) => {
    const [detail, root] = [".detail", ".word-list"].map((part) => panel.querySelector(part));
    if (root) new WordList(root, entriesOf(data.differences[number]), data.differenceTotals[number], 2, (entry) => describe(detail, entry, [], 2));
  });
}

startBoards();
startDifferences();
