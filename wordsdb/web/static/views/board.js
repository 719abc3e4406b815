import { BoardEditor, FIRST_COMPILE } from "../board_editor.js";
import { FoundWords } from "../found_words.js";
import { LiveForm, RETRY_MILLISECONDS } from "../live_form.js";
import { post, postForLines } from "../request.js";
import { busy, fail, say } from "../status.js";
import { Task } from "../task.js";

const byId = (id) => document.getElementById(id);
let rolled; // the last board that the page made, rather than the user
let making = 0; // counts changes of board, so that a slow roll cannot undo a later one

const live = new LiveForm({
  ifSlow: FIRST_COMPILE,
  beforeRestore: () => stopMaking(),
  afterRestore: () => !live.fields.board.value && roll(false),
  show(answer) {
    editor.show(answer.board);
    found.load(answer);
    byId("round").hash = new URLSearchParams(["board", "dictionary", "game"].map((name) => [name, live.fields[name].value]));
  },
  showLocal: () => found.show(),
});
const editor = new BoardEditor(live, {
  onEdit() {
    stopMaking();
    forgetChoices();
  },
  onChoose: (cell) => found.toggleTile(cell),
  isRolled: () => live.fields.board.value === rolled,
  onResize: () => live.fields.board.value === rolled && roll(true, editor.size),
});
const found = new FoundWords(live, editor);
const search = new Task(byId("best"), findBest);

function forgetChoices() {
  live.fields.tile.value = live.fields.word.value = "";
}

function stopMaking() {
  making++;
  search.stop();
  byId("searching").hidden = true;
}

function setBoard(text, isStep) {
  live.fields.board.value = rolled = text;
  forgetChoices();
  live.changed({ isStep });
}

async function roll(isStep, size = "") {
  stopMaking();
  const own = making;
  busy(FIRST_COMPILE);
  const answer = await post("roll", live.body({ size })).catch((error) => error);
  if (own !== making) return;
  if (!(answer instanceof Error)) return setBoard(answer.board, isStep);
  fail(answer, answer.held);
  if (answer.held) setTimeout(() => own === making && roll(isStep, size), RETRY_MILLISECONDS);
}

async function findBest(signal) {
  const [bar, text] = byId("searching").children;
  let isFirst = true;
  making++;
  byId("searching").hidden = false;
  bar.removeAttribute("value");
  text.textContent = "Starting. The first search compiles its code, which can take a minute.";
  signal.addEventListener("abort", () => (byId("searching").hidden ||= isFirst));
  for await (const { board, score, tried, share } of postForLines("best-board", live.body({ size: editor.size }), signal)) {
    if (!board) continue;
    bar.value = share;
    text.textContent = `Best of ${counted(tried, "board")}: ${counted(score, "point")}`;
    if (board !== live.fields.board.value) setBoard(board, isFirst);
    isFirst = false;
  }
}

for (const name of ["dictionary", "game"]) live.fields[name].addEventListener("input", stopMaking);
byId("roll").addEventListener("click", () => roll(true, editor.size));
byId("clear").addEventListener("click", () => editor.clear());
byId("store").addEventListener("click", () => {
  busy();
  post("store-board", live.body()).then(({ message }) => say(message), fail);
});
live.start();
