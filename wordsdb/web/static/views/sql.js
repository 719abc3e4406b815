import { record, restore } from "../address.js";
import { download } from "../download.js";
import { post } from "../request.js";
import { busy, say, showAnswer } from "../status.js";
import { Task } from "../task.js";

const form = document.querySelector("form");
const SLOW = "Still working. Stop ends the query.";

function ask(route, signal) {
  record(form, true);
  busy(SLOW);
  return post(route, new URLSearchParams(new FormData(form)), signal);
}

const run = new Task(document.getElementById("run"), async (signal) => showAnswer((await ask("sql", signal)).html));
new Task(document.getElementById("download"), async (signal) => {
  download(await ask("sql-csv", signal));
  say("Downloaded the rows as query.csv.");
});

function start() {
  run.stop();
  restore(form);
  showAnswer();
  if (form.elements.query.value) run.start();
}

form.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run.start());
form.elements.limit.addEventListener("input", () => form.elements.query.value && run.start());
document.querySelector("aside").addEventListener("click", ({ target }) => target.closest("a") && scrollTo(0, 0));
addEventListener("popstate", start);
start();
