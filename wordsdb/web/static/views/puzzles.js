import { record, restore } from "../address.js";
import { FIRST_COMPILE } from "../board_editor.js";
import { download } from "../download.js";
import { post } from "../request.js";
import { busy, fail, say, showAnswer } from "../status.js";
import { Task } from "../task.js";

const form = document.querySelector("form");
const { seed } = form.elements;
let made;
let isOwnSeed = false; // typed by the user, so that pressing the button again keeps it

// The seed goes into the address, which then gives the same puzzles again.
const make = new Task(document.getElementById("make"), async (signal, isRestored) => {
  if (!isRestored && !isOwnSeed) seed.value = Math.floor(Math.random() * 1e6);
  record(form, !isRestored);
  busy(FIRST_COMPILE);
  made = await post("puzzles", new URLSearchParams(new FormData(form)), signal);
  showAnswer(made.html);
});

const actions = {
  print() {
    document.querySelector("iframe")?.remove();
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: made.files.html.text, title: "Pages to print", tabIndex: -1 });
    frame.addEventListener("load", () => frame.contentWindow.print());
    document.body.append(frame);
  },
  store() {
    busy();
    post("store-puzzles", new URLSearchParams({ ...made.rules, boards: made.boards.join("\n") })).then(({ message }) => say(message), fail);
  },
};

function start() {
  make.stop();
  restore(form);
  showAnswer();
  if (seed.value) make.start(true);
}

seed.addEventListener("input", () => (isOwnSeed = seed.value !== ""));
document.getElementById("answer").addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.file) download(made.files[dataset.file]);
  actions[dataset.action]?.();
});
addEventListener("popstate", start);
start();
