import { LiveForm } from "../live_form.js";
import { post } from "../request.js";
import { busy, fail, showAnswer } from "../status.js";

const byId = (id) => document.getElementById(id);
const live = new LiveForm({ delay: 400, ifSlow: "Still reading. A long list can take a minute.", isEmpty: () => !input.files.length });
const input = live.fields.files;
const invitation = byId("files").textContent;

// Runs before the form's own listener, so that nothing too large is sent.
function onFiles(event) {
  const isTooLarge = [...input.files].reduce((sum, file) => sum + file.size, 0) > input.dataset.most;
  if (isTooLarge) input.value = "";
  byId("files").textContent = [...input.files].map((file) => file.name).join(", ") || invitation;
  byId("options").hidden = !input.files.length;
  if (!isTooLarge) return;
  event.stopPropagation();
  live.refresh();
  fail(new Error(`That is over the limit of ${input.dataset.most / 2 ** 20} MB. Split it into smaller files.`));
}

async function store(button) {
  button.disabled = true;
  busy("Still importing. A long list can take a minute.");
  try {
    showAnswer((await post("import", live.body())).html);
    byId("listed").replaceChildren(byId("new-list").content);
    document.querySelector(".onward").focus();
  } catch (error) {
    fail(error);
    button.disabled = false;
  }
}

input.addEventListener("input", onFiles);
input.addEventListener("click", () => (input.value = "")); // so that a mended file can be chosen again
input.addEventListener("cancel", () => input.dispatchEvent(new Event("input", { bubbles: true })));
byId("answer").addEventListener("click", ({ target }) => target.closest("#import") && store(byId("import")));
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("is-dragged-over", type === "dragover");
    if (type !== "drop") return;
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
live.start();
