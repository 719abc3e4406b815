// The views that are only a form and its answer: look up, search, chains, ladders and compare.

/** @import { SentFile } from "../download.js" */
import { around, one } from "../../../report/static/dom.js";
import { startPrintButtons } from "../../../report/static/sheets.js";
import { changedFields } from "../address.js";
import { download } from "../download.js";
import { field, form, formBody } from "../forms.js";
import { LiveForm, PAUSE } from "../live_form.js";
import { post } from "../request.js";
import { busy, fail, say } from "../status.js";

/** @type {SentFile | undefined} */
let fileOfAnswer;

/** @type {LiveForm<{ file?: SentFile }>} */
const live = new LiveForm({
  delay: PAUSE,
  isEmpty() {
    const { route, needs } = form.dataset;
    if (needs) return !field(needs).value.trim();
    return route === "search" && !changedFields().length;
  },
  show(answer) {
    fileOfAnswer = answer.file;
  },
});

/** @param {SentFile} file */
function save(file) {
  download(file);
  say(`Downloaded ${file.name}.`);
}

// A button names the route of its file, unless that came with the answer.
one("#answer").addEventListener("click", ({ target }) => {
  const route = around(target, "[data-download]")?.dataset.download;
  if (route) {
    busy();
    post(route, formBody()).then(save, fail);
  } else if (route === "" && fileOfAnswer) {
    save(fileOfAnswer);
  }
});
startPrintButtons();
live.start();
