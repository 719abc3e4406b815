// The Dictionaries view: previews the chosen or dropped files, and imports them.

import { around, one, oneOf } from "../../../report/static/dom.js";
import { formBody } from "../forms.js";
import { LiveForm } from "../live_form.js";
import { Failure, post } from "../request.js";
import { busy, fail, showAnswer } from "../status.js";

const input = oneOf(HTMLInputElement, "[name=files]");
const mostBytes = Number(input.dataset.most);
const fileNames = one("#files");
const invitation = fileNames.textContent;
const live = new LiveForm({
  delay: 400,
  ifSlow: "Still reading. A long list can take a minute.",
  isEmpty: () => !chosenFiles().length,
});

function chosenFiles() {
  return [...(input.files ?? [])];
}

/**
 * Runs before the form's own listener, so that nothing too large is sent.
 * @param {Event} event
 */
function onFiles(event) {
  const isTooLarge = chosenFiles().reduce((sum, file) => sum + file.size, 0) > mostBytes;
  if (isTooLarge) input.value = "";
  const names = chosenFiles().map((file) => file.name);
  fileNames.textContent = names.join(", ") || invitation;
  one("#options").hidden = !names.length;
  if (!isTooLarge) return;
  event.stopPropagation();
  live.refresh();
  const limit = `${mostBytes / 2 ** 20} MB`;
  fail(new Failure(`That is over the limit of ${limit}. Split it into smaller files.`));
}

function announceFiles() {
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("is-dragged-over", event.type === "dragover");
  if (event.type !== "drop") return;
  input.files = event.dataTransfer.files;
  announceFiles();
}

async function importFiles() {
  const button = oneOf(HTMLButtonElement, "#import");
  button.disabled = true;
  busy("Still importing. A long list can take a minute.");
  try {
    /** @type {{ html: string }} */
    const imported = await post("import", formBody());
    showAnswer(imported.html);
    one("#listed").replaceChildren(oneOf(HTMLTemplateElement, "#new-list").content);
    one(".onward").focus();
  } catch (error) {
    fail(error);
    button.disabled = false;
  }
}

input.addEventListener("input", onFiles);
input.addEventListener("click", () => {
  input.value = ""; // so that a mended file can be chosen again
});
input.addEventListener("cancel", announceFiles);
one("#answer").addEventListener("click", ({ target }) => {
  if (around(target, "#import")) importFiles();
});
addEventListener("dragover", onDrag);
addEventListener("dragleave", onDrag);
addEventListener("drop", onDrag);
live.start();
