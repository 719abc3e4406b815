// The Puzzles view. The seed goes into the address, which then gives the same puzzles again.

/** @import { SentFile } from "../download.js" */
import { around, element, one } from "../../../report/static/dom.js";
import { record, restore } from "../address.js";
import { download } from "../download.js";
import { field, formBody } from "../forms.js";
import { post } from "../request.js";
import { busy, FIRST_COMPILE, showAnswer, store } from "../status.js";
import { Task } from "../task.js";

/**
 * From `make` in puzzles.py.
 * @typedef {object} Made
 * @property {string} html
 * @property {Record<string, SentFile>} files By format.
 * @property {string[]} boards
 * @property {Record<string, string>} rules The dictionary and game that they were made for.
 */

const seed = field("seed");
/** @type {Made} */
let made;
let isOwnSeed = false; // typed by the user, so that pressing the button again keeps it

const making = new Task(one("#make"), (signal) => {
  if (!isOwnSeed) seed.value = String(Math.floor(Math.random() * 1e6));
  return make(signal, { isStep: true });
});

/**
 * @param {AbortSignal} signal
 * @param {{ isStep: boolean }} change
 */
async function make(signal, change) {
  record(change);
  busy(FIRST_COMPILE);
  made = await post("puzzles", formBody(), signal);
  showAnswer(made.html);
}

function printPuzzles() {
  document.querySelector("iframe")?.remove();
  const frame = element("iframe", {
    srcdoc: made.files.html.text,
    title: "Pages to print",
    tabindex: "-1",
  });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

function storePuzzles() {
  store("store-puzzles", new URLSearchParams({ ...made.rules, boards: made.boards.join("\n") }));
}

function start() {
  making.stop();
  restore();
  showAnswer();
  if (seed.value) making.start((signal) => make(signal, { isStep: false }));
}

seed.addEventListener("input", () => {
  isOwnSeed = seed.value !== "";
});
one("#answer").addEventListener("click", ({ target }) => {
  const format = around(target, "[data-file]")?.dataset.file;
  if (format) download(made.files[format]);
  if (around(target, "[data-action=print]")) printPuzzles();
  if (around(target, "[data-action=store]")) storePuzzles();
});
addEventListener("popstate", start);
start();
