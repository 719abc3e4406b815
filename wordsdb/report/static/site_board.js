// The board under a finger, a mouse or the keys. Buttons lie over the picture, for screen readers.

import { allOf, around, element, one, oneOf } from "./dom.js";
import { centreOf, drawPath, tilesIn } from "./path.js";
import { extentOf, Layout } from "./site_layout.js";

/** @typedef {import("./site_puzzle.js").DayRecord} DayRecord */
/** @typedef {import("./site_layout.js").Point} Point */

const STRIDE = 0.1;
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/**
 * The picture is wordsdb's own markup, in which every tile's text is escaped.
 * @param {DayRecord} day
 * @param {HTMLElement} holder
 */
export function drawBoard(day, holder) {
  holder.innerHTML = day.picture;
  const picture = oneOf(SVGSVGElement, "svg", holder);
  const { across, down } = extentOf(picture);
  holder.style.setProperty("--columns", String(across));
  holder.style.setProperty("--rows", String(down));
  return picture;
}

export class Board {
  /** @type {number[]} */
  path = [];
  /** @type {{id: number, cell: number, at: Point, wasLast: boolean, isSwipe: boolean} | null} */
  press = null;
  #isPointing = false;

  /**
   * @param {DayRecord} day
   * @param {{changed: () => void, finished: () => void, signal: AbortSignal}} listeners
   */
  constructor(day, { changed, finished, signal }) {
    this.day = day;
    this.changed = changed;
    this.finished = finished;
    this.holder = one("#board");
    this.holder.style.removeProperty("--turn");
    this.picture = drawBoard(day, this.holder);
    this.layout = new Layout(day, this.picture);
    this.holder.classList.toggle("hexagonal", this.layout.isHexagonal);
    this.buttons = day.tiles.map(({ face }, cell) =>
      element("button", { "data-cell": `${cell}`, tabindex: "-1", ...(!face && { disabled: "" }) }),
    );
    this.buttons.find((button) => !button.disabled)?.setAttribute("tabindex", "0");
    const rows = Array.from({ length: day.tiles.length / day.columns }, (_, row) => {
      const buttons = this.buttons.slice(row * day.columns, (row + 1) * day.columns);
      const cells = buttons.map((button) => element("div", { role: "gridcell" }, button));
      return element("div", { role: "row" }, ...cells);
    });
    const faces = allOf(SVGElement, ".face", this.picture);
    for (const [cell, tile] of tilesIn(this.picture).entries()) {
      const { x, y } = centreOf(tile);
      for (const { style } of [tile, faces[cell]]) style.transformOrigin = `${x}px ${y}px`;
      tile.style.setProperty("--wave", `${Math.floor(cell / day.columns) + (cell % day.columns)}`);
    }
    for (const { cell, x, y } of this.layout.places) {
      this.buttons[cell].style.setProperty("--x", `${x}`);
      this.buttons[cell].style.setProperty("--y", `${y}`);
    }
    this.holder.append(element("div", { role: "grid", "aria-label": "Board" }, ...rows));

    const on = { signal };
    this.holder.addEventListener("pointerdown", (event) => this.#down(event), on);
    window.addEventListener("pointermove", (event) => this.#move(event), on);
    window.addEventListener("pointerup", (event) => this.#up(event), on);
    window.addEventListener("pointercancel", (event) => this.#up(event), on);
    this.holder.addEventListener("click", (event) => this.#click(event), on);
    this.holder.addEventListener("keydown", (event) => this.#key(event), on);
    // Or Chromium takes a quick swipe as a fling, and the next tap as only stopping it.
    this.holder.addEventListener(
      "touchmove",
      (event) => event.cancelable && event.preventDefault(),
      { signal, passive: false },
    );
    this.holder.addEventListener("contextmenu", (event) => event.preventDefault(), on);
  }

  /** @param {number[]} path */
  show(path) {
    this.path = path;
    this.flash(path, "");
    const next = this.day.steps && path.length ? this.#last().next : [];
    for (const [cell, button] of this.buttons.entries()) {
      button.setAttribute("aria-pressed", String(path.includes(cell)));
      button.classList.toggle("next", next.includes(cell) && !path.includes(cell));
    }
  }

  /**
   * Draws a path that is done with, in its verdict's colour, to fade away.
   * @param {number[]} path
   * @param {string} verdict
   */
  flash(path, verdict) {
    this.holder.dataset.verdict = verdict;
    drawPath(this.picture, path);
  }

  /**
   * @param {{starts: number, uses: number}[]} counts
   * @param {boolean} areShown
   */
  showCounts(counts, areShown) {
    const tiles = tilesIn(this.picture);
    const faces = allOf(SVGTextElement, ".face", this.picture);
    for (const [cell, { starts, uses }] of counts.entries()) {
      const { face } = this.day.tiles[cell];
      const button = this.buttons[cell];
      for (const part of [tiles[cell], faces[cell]]) part.classList.toggle("spent", !uses);
      const hint = areShown ? `, starts ${starts}, in ${uses}` : "";
      const name = `${face === "?" ? "Blank" : face}${uses ? hint : ", spent"}`;
      button.setAttribute("aria-label", face ? name : "Hole");
      button.replaceChildren();
      if (areShown && starts) button.append(element("b", { class: "starts" }, `${starts}`));
      if (areShown && uses) button.append(element("b", { class: "uses" }, `${uses}`));
    }
  }

  /** A fresh view shows new words. */
  turn() {
    this.layout.turn();
    this.holder.style.setProperty("--turn", `${this.layout.degrees}deg`);
  }

  #last() {
    return this.day.tiles[this.path[this.path.length - 1]];
  }

  /** @param {number[]} path */
  #change(path) {
    this.show(path);
    this.changed();
  }

  /**
   * A tap goes on from the last tile, back to one of the path, or else starts anew.
   * @param {number} cell
   */
  #tap(cell) {
    const { path } = this;
    if (path.includes(cell)) this.#change(path.slice(0, path.indexOf(cell) + 1));
    else this.#change(path.length && this.#last().next.includes(cell) ? [...path, cell] : [cell]);
  }

  #tapLastAgain() {
    if (this.path.length > 1 || this.#last().face.length > 1) this.finished();
    else this.#change([]);
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.holder.getBoundingClientRect();
    const side = width / this.layout.across;
    return this.layout.unturned({
      x: (clientX - left - width / 2) / side,
      y: (clientY - top - height / 2) / side,
    });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const at = this.#pointOf(event);
    const cell = this.layout.cellAt(at, false);
    if (cell < 0 || event.button !== 0 || !event.isPrimary) return;

    const wasLast = cell === this.path.at(-1);
    this.press = { id: event.pointerId, cell, at, wasLast, isSwipe: false };
    this.#tap(cell);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { press } = this;
    if (press?.id !== event.pointerId) return;
    // A quick swipe is reported in long jumps, so walk along each.
    const reported = event.getCoalescedEvents?.() ?? [];
    for (const to of (reported.length ? reported : [event]).map((each) => this.#pointOf(each))) {
      const { x, y } = press.at;
      const strides = Math.ceil(Math.hypot(to.x - x, to.y - y) / STRIDE);
      for (let stride = 1; stride <= strides; stride++) {
        const share = stride / strides;
        const point = { x: x + (to.x - x) * share, y: y + (to.y - y) * share };
        this.#swipe(this.layout.cellAt(point, true));
      }
      press.at = to;
    }
  }

  /** @param {number} cell */
  #swipe(cell) {
    const { press } = this;
    if (!press || cell < 0 || !this.path.length || cell === this.path.at(-1)) return;
    // A stray tap must not become the start of the next swipe.
    if (!press.isSwipe && !press.wasLast) this.#change([press.cell]);
    press.isSwipe = true;
    const { path } = this;
    if (cell === path.at(-2)) this.#change(path.slice(0, -1));
    else if (!path.includes(cell) && this.#last().next.includes(cell))
      this.#change([...path, cell]);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const { press } = this;
    if (press?.id !== event.pointerId) return;
    this.press = null;
    this.#isPointing = true;
    if (event.type === "pointercancel" || (press.isSwipe && this.path.length < 2)) this.#change([]);
    else if (press.isSwipe) this.finished();
    else if (press.wasLast && this.path.length) this.#tapLastAgain();
  }

  /**
   * A click that follows no press, from Space or a screen reader.
   * @param {MouseEvent} event
   */
  #click(event) {
    const button = around(event.target, "[data-cell]");
    const followsPress = this.#isPointing;
    if (event.detail === 0) this.#isPointing = false;
    if (!button || followsPress) return;
    const cell = Number(button.dataset.cell);
    if (cell === this.path.at(-1)) this.#tapLastAgain();
    else this.#tap(cell);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const button = around(event.target, "[data-cell]");
    if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
    this.#isPointing = false;
    if (event.key in ARROWS) this.#focusFrom(Number(button.dataset.cell), ARROWS[event.key]);
    else if (event.key === "Backspace") this.#change(this.path.slice(0, -1));
    else if (event.key === "Enter" && this.path.length) this.finished();
    else return;
    event.preventDefault();
  }

  /**
   * @param {number} from
   * @param {Point} arrow
   */
  #focusFrom(from, arrow) {
    const cell = this.layout.cellToward(from, arrow);
    if (cell === undefined) return;
    for (const [at, button] of this.buttons.entries()) button.tabIndex = at === cell ? 0 : -1;
    this.buttons[cell].focus();
  }
}
