// The Round view: a board, a row of fields for each player, and the standings.

/** @import { DrawnBoard } from "../tile_grid.js" */
import { allOf, around, one, oneOf } from "../../../report/static/dom.js";
import { addressed } from "../address.js";
import { BoardEditor } from "../board_editor.js";
import { field, formBody, isField } from "../forms.js";
import { LiveForm, PAUSE } from "../live_form.js";
import { FIRST_COMPILE, store } from "../status.js";

const players = one("#players");
const mostPlayers = Number(players.dataset.most);
const answer = one("#answer");

/** @type {LiveForm<{ board: DrawnBoard }>} */
const live = new LiveForm({
  delay: PAUSE,
  ifSlow: FIRST_COMPILE,
  beforeRestore() {
    const numbers = [...addressed().keys()].map((name) => Number(name.split("_")[1]) || 0);
    const wanted = Math.min(Math.max(2, ...numbers), mostPlayers);
    while (players.children.length < wanted) addPlayer();
  },
  afterRestore() {
    field("board").value ||= "..../..../..../....";
    return false;
  },
  show: ({ board }) => editor.show(board),
});
const editor = new BoardEditor(live);

/** Returns the field for the new player's name. */
function addPlayer() {
  const copy = document.importNode(oneOf(HTMLTemplateElement, "#player").content, true);
  const row = one(".player", copy);
  const name = oneOf(HTMLInputElement, "[name=player]", row);
  const number = players.children.length + 1;
  for (const each of allOf(HTMLElement, "[name]", row).filter(isField)) each.name += `_${number}`;
  row.ariaLabel = `Player ${number}`;
  name.placeholder = `Player ${number}`;
  players.append(row);
  one("#add").hidden = number >= mostPlayers;
  return name;
}

one("#add").addEventListener("click", () => addPlayer().focus());
one("#clear").addEventListener("click", () => {
  const results = allOf(HTMLElement, "[name^=words], [name^=score]", players).filter(isField);
  for (const result of results) result.value = "";
  editor.clear();
});
one("#store").addEventListener("click", () => store("store-round", formBody()));
answer.addEventListener("click", ({ target }) => {
  const word = around(target, "[data-path]");
  if (!word) return;
  answer.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
  word.setAttribute("aria-pressed", "true");
  editor.drawPath(word.dataset.path);
  editor.grid.root.scrollIntoView({ block: "nearest" });
});
live.start();
