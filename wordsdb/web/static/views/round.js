import { addressed } from "../address.js";
import { BoardEditor, FIRST_COMPILE } from "../board_editor.js";
import { LiveForm, PAUSE } from "../live_form.js";
import { post } from "../request.js";
import { busy, fail, say } from "../status.js";

const byId = (id) => document.getElementById(id);
const players = byId("players");

const live = new LiveForm({
  delay: PAUSE,
  ifSlow: FIRST_COMPILE,
  beforeRestore() {
    const numbers = [...addressed().keys()].map((name) => Number(name.split("_")[1]) || 0);
    const wanted = Math.min(Math.max(2, ...numbers), players.dataset.most);
    while (players.children.length < wanted) addPlayer();
  },
  afterRestore() {
    live.fields.board.value ||= "..../..../..../....";
  },
  show: (answer) => editor.show(answer.board),
});
const editor = new BoardEditor(live);

function addPlayer() {
  const row = byId("player").content.firstElementChild.cloneNode(true);
  const number = players.children.length + 1;
  for (const field of row.querySelectorAll("[name]")) field.name += `_${number}`;
  row.ariaLabel = row.querySelector("input").placeholder = `Player ${number}`;
  players.append(row);
  byId("add").hidden = number >= players.dataset.most;
  return row;
}

byId("add").addEventListener("click", () => addPlayer().querySelector("input").focus());
byId("clear").addEventListener("click", () => {
  for (const field of players.querySelectorAll("[name^=words], [name^=score]")) field.value = "";
  editor.clear();
});
byId("store").addEventListener("click", () => {
  busy();
  post("store-round", live.body()).then(({ message }) => say(message), fail);
});
byId("answer").addEventListener("click", ({ target }) => {
  const word = target.closest("[data-path]");
  if (!word) return;
  byId("answer").querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", false);
  word.setAttribute("aria-pressed", true);
  editor.drawPath(word.dataset.path);
  editor.grid.root.scrollIntoView({ block: "nearest" });
});
live.start();
