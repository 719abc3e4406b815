// The Round view: a board, a row of fields for each player, and the standings. The form holds a new
// round, a stored one to correct, or the one that is open to guests.

/** @import { OpenRound } from "../guest_list.js" */
/** @import { DrawnBoard } from "../tile_grid.js" */
import { allOf, around, one, oneOf } from "../../../report/static/dom.js";
import { addressed } from "../address.js";
import { BoardEditor } from "../board_editor.js";
import { field, form, formBody, isField } from "../forms.js";
import { GuestList } from "../guest_list.js";
import { LiveForm, PAUSE } from "../live_form.js";
import { MatchList } from "../match_list.js";
import { post } from "../request.js";
import { busy, FIRST_COMPILE, fail, say, write } from "../status.js";

/** @typedef {Record<string, string>} Fields */

const players = one("#players");
const mostPlayers = Number(players.dataset.most);
const answer = one("#answer");
/** @type {OpenRound | null} */
let openRound = null;
let shownEdit = 0; // of the open round; 0 while the form has only what its address says
let message = ""; // to say once the answer that is under way has come

/** @type {LiveForm<{ board: DrawnBoard, edit?: number }>} */
const live = new LiveForm({
  delay: PAUSE,
  ifSlow: FIRST_COMPILE,
  beforeRestore() {
    const numbers = [...addressed().keys()].map((name) => Number(name.split("_")[1]) || 0);
    const wanted = Math.min(Math.max(2, ...numbers), mostPlayers);
    while (players.children.length > wanted) players.lastElementChild?.remove();
    while (players.children.length < wanted) addPlayer();
  },
  afterRestore() {
    field("board").value ||= "..../..../..../....";
    const hasPlayers = [...addressed().keys()].some((name) => /_\d/.test(name));
    if (!hasPlayers) field("match").value ||= form.dataset.usualMatch ?? "";
    field("is_changed").value = "";
    showMode();
    matches.follow();
    return false;
  },
  show({ board, edit }) {
    editor.show(board);
    field("is_changed").value = "";
    shownEdit = edit ?? shownEdit;
    matches.follow();
    if (message) say(message);
    message = "";
  },
});
const editor = new BoardEditor(live, { onEdit: noteChange });
const matches = new MatchList({ onOpen: (round) => reopen(round).catch(fail), onRemove: forget });
const guests = new GuestList(followOpenRound);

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

function results() {
  return allOf(HTMLElement, "[name^=words], [name^=score]", players).filter(isField);
}

function showMode() {
  const mode = field("turn").value ? "open" : field("replace_round").value ? "stored" : "new";
  for (const part of allOf(HTMLElement, "[data-modes]"))
    part.hidden = !part.dataset.modes?.includes(mode);
  form.dataset.route = mode === "open" ? "change-open-round" : "round";
  one("#stored-number").textContent = field("replace_round").value;
  one("#open-elsewhere").hidden = !openRound || openRound.fields.turn === field("turn").value;
}

/** Only what is typed here may change the open round: never Back, a reload or an idle tab. */
function noteChange() {
  field("is_changed").value = "on";
}

/**
 * Fills the form anew.
 * @param {Fields} fields
 * @param {"pushState" | "replaceState"} method With the first, Back undoes it.
 */
function load(fields, method = "pushState") {
  history[method](null, "", `#${new URLSearchParams(fields)}`.replaceAll("%2F", "/"));
  live.start();
}

/** @param {OpenRound} round */
function loadOpen({ fields, edit }) {
  shownEdit = edit;
  load(fields, field("turn").value ? "replaceState" : "pushState");
}

/** @param {string} round */
async function reopen(round) {
  load(await post("stored-round", new URLSearchParams({ round })));
  form.scrollIntoView({ block: "start" });
}

/** Keeps the match, the rules and the players, but for guests, who come by themselves. */
function clear() {
  for (const each of [...results(), field("replace_round"), field("turn")]) each.value = "";
  for (const name of allOf(HTMLInputElement, "[name^=player]", players))
    if (guests.names.has(name.value.toLowerCase())) name.value = "";
  showMode();
  editor.clear();
}

/**
 * The form then holds the stored round, so that what is mended next corrects it.
 * @param {Fields} changes
 */
async function storeRound(changes = {}) {
  /** @type {{ message: string, round: number }} */
  const stored = await write("store-round", formBody(changes));
  message = stored.message;
  field("replace_round").value = String(stored.round);
  showMode();
  live.changed({ isStep: false });
}

/**
 * A removed round must not come back with “Next round”.
 * @param {URLSearchParams} removed
 */
function forget(removed) {
  const isShown =
    removed.get("round") === field("replace_round").value ||
    removed.get("match")?.toLowerCase() === field("match").value.toLowerCase();
  if (isShown && !field("turn").value) clear();
}

/** @param {OpenRound | null} round */
function followOpenRound(round) {
  openRound = round;
  const turn = field("turn").value;
  const isBlank = editor.isBlank && !results().some(({ value }) => value);
  const isBehind = round && round.edit > shownEdit && !field("is_changed").value;
  if (turn && turn !== round?.fields.turn) clear();
  else if (round && (turn ? isBehind : isBlank)) loadOpen(round);
  showMode();
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} action
 */
function onPress(id, action) {
  document.getElementById(id)?.addEventListener("click", async () => {
    guests.pause();
    busy("Still storing. A query that is running has to end first.");
    await action().catch(fail);
    await Promise.all([guests.refresh(), matches.refresh()]);
  });
}

onPress("store", storeRound);
onPress("correct", storeRound);
onPress("store-new", () => storeRound({ replace_round: "" }));
onPress("next", async () => {
  ({ message } = await write("finish-round", formBody()));
  clear();
});
onPress("open", async () => {
  /** @type {{ openRound: OpenRound }} */
  const opened = await write("open-round", formBody());
  loadOpen(opened.openRound);
});
onPress("close", async () => {
  await live.quiet(); // or half-typed words could be saved over the whole ones
  busy();
  /** @type {{ message: string, round: number }} */
  const closed = await write("close-round", formBody());
  message = closed.message;
  await reopen(String(closed.round));
});
one("#give-up").addEventListener("click", () => {
  const effect = "The words that the guests have typed for it are lost.";
  guests.confirm("Give up this round?", effect, "give-up-round", { turn: field("turn").value });
});
one("#resume").addEventListener("click", () => openRound && loadOpen(openRound));
one("#add").addEventListener("click", () => addPlayer().focus());
one("#clear").addEventListener("click", clear);
answer.addEventListener("click", ({ target }) => {
  const word = around(target, "[data-path]");
  if (!word) return;
  answer.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
  word.setAttribute("aria-pressed", "true");
  editor.drawPath(word.dataset.path);
  editor.grid.root.scrollIntoView({ block: "nearest" });
});
form.addEventListener("input", noteChange, { capture: true });
addEventListener("popstate", () => {
  shownEdit = 0;
  guests.refresh();
});
live.start();
guests.refresh();
