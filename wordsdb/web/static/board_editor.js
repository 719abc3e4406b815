// Keeps the tiles, the size and the board's text in step, for the Board and Round views.

import { TileGrid } from "./tile_grid.js";

export const FIRST_COMPILE = "Still working. A new install compiles its solver first, which can take a minute.";

export class BoardEditor {
  sides = ["rows", "columns"].map((id) => document.getElementById(id));

  // `view` may have onEdit(), onChoose(cell), and onResize(), which returns true if it made the board.
  constructor(live, view = {}) {
    Object.assign(this, { live, view });
    this.grid = new TileGrid(document.getElementById("tray"), (text) => this.edit(text, true), (cell) => view.onChoose?.(cell));
    this.show({ tiles: Array(16).fill(""), columns: 4 });
    for (const side of this.sides) side.addEventListener("input", () => this.#resize());
    live.fields.board.addEventListener("input", () => view.onEdit?.());
    live.fields.game.addEventListener("change", () => this.#followGame());
  }

  get size() {
    return this.sides.map((side) => side.value).join("x");
  }

  get isBlank() {
    return !/[^./\s]/.test(this.live.fields.board.value);
  }

  edit(text, isTyping) {
    this.live.fields.board.value = text;
    this.view.onEdit?.();
    this.live.changed({ isTyping });
  }

  clear() {
    this.grid.show({ tiles: this.grid.cells.map(() => ""), columns: this.grid.columns });
    this.edit(this.grid.text(), false);
    this.grid.cells[0].focus();
  }

  show(board) {
    this.grid.show(board);
    [this.sides[0].value, this.sides[1].value] = [this.grid.rows, this.grid.columns];
  }

  // `path` is cell names, such as "a1 b2".
  cellsOf(path) {
    const number = (name) => (name[1] - 1) * this.grid.columns + "abcdefgh".indexOf(name[0]);
    return path ? path.split(" ").map(number) : [];
  }

  drawPath(path) {
    if (this.grid.svg) drawPath(this.grid.svg, this.cellsOf(path));
  }

  #resize() {
    if (!this.view.onResize?.()) this.edit(this.grid.text(...this.sides.map((side) => Number(side.value))), false);
  }

  // A board that the user typed keeps its size.
  #followGame() {
    const { size } = this.live.fields.game.selectedOptions[0].dataset;
    if (!size || size === this.size || !(this.isBlank || this.view.isRolled?.())) return;
    size.split("x").forEach((count, side) => (this.sides[side].value = count));
    this.#resize();
  }
}
