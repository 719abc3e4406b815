// The SQL view. A query runs only when it is asked to, and can be stopped.

import { around, one } from "../../../report/static/dom.js";
import { record, restore } from "../address.js";
import { download } from "../download.js";
import { field, form, formBody } from "../forms.js";
import { post } from "../request.js";
import { busy, say, showAnswer } from "../status.js";
import { Task } from "../task.js";

/**
 * @template Answer
 * @param {string} route
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
function ask(route, signal) {
  record({ isStep: true });
  busy("Still working. Stop ends the query.");
  return post(route, formBody(), signal);
}

const run = new Task(one("#run"), async (signal) => {
  /** @type {{ html: string }} */
  const answer = await ask("sql", signal);
  showAnswer(answer.html);
});
new Task(one("#download"), async (signal) => {
  download(await ask("sql-csv", signal));
  say("Downloaded the rows as query.csv.");
});

function runIfWritten() {
  if (field("query").value) run.start();
}

function start() {
  run.stop();
  restore();
  showAnswer();
  runIfWritten();
}

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run.start();
});
field("limit").addEventListener("input", runIfWritten);
one("aside").addEventListener("click", ({ target }) => {
  if (around(target, "a")) scrollTo(0, 0);
});
addEventListener("popstate", start);
start();
