// The views that are only a form and its answer: look up, search, chains, ladders and compare.

import { changedFields } from "../address.js";
import { download } from "../download.js";
import { LiveForm, PAUSE } from "../live_form.js";
import { post } from "../request.js";
import { busy, fail, say } from "../status.js";

let file; // that came with the answer

const live = new LiveForm({
  delay: PAUSE,
  isEmpty() {
    const { route, needs } = live.form.dataset;
    return needs ? !live.fields[needs].value.trim() : route === "search" && !changedFields(live.form).length;
  },
  show: (answer) => (file = answer.file),
});

function save(saved) {
  download(saved);
  say(`Downloaded ${saved.name}.`);
}

document.getElementById("answer").addEventListener("click", ({ target }) => {
  const route = target.dataset.download;
  if (route === "") save(file);
  if (!route) return;
  busy();
  post(route, live.body()).then(save, fail);
});
live.start();
