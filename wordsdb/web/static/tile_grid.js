// The tiles that are typed into: a transparent field over each tile of the server's picture.

import { around, element, one } from "../../report/static/dom.js";
import { cutIntoTiles, isUnclosed, padded, withQuJoined, written } from "./typed_tiles.js";

/**
 * From `drawn` in boards.py.
 * @typedef {{ tiles: string[], columns: number, picture?: string, isHexagonal?: boolean }} DrawnBoard
 */

/**
 * Whether two pictures differ only within their parts.
 * @param {Element} a
 * @param {Element} b
 */
function haveOneFrame(a, b) {
  return a.cloneNode().isEqualNode(b.cloneNode()) && a.childElementCount === b.childElementCount;
}

export class TileGrid {
  /** @type {HTMLInputElement[]} */
  cells = [];
  columns = 0;
  #box;
  #picture;
  #onEdit;
  #tileBeforeKey = "";
  /** @type {string[]} The tiles that were typed in one go, up to the cell in hand. */
  #run = [];
  #runStart = 0;

  /**
   * @param {HTMLElement} root
   * @param {(board: string) => void} onEdit
   * @param {(cell: number) => void} onChoose
   */
  constructor(root, onEdit, onChoose) {
    this.root = root;
    this.#box = one(".cells", root);
    this.#picture = one(".picture", root);
    this.#onEdit = onEdit;
    this.#on("input", (at, event) => {
      const { isComposing, data } = /** @type {InputEvent} */ (event);
      if (isComposing) this.cells[at].classList.add("typed");
      else this.#typed(at, data);
    });
    this.#on("compositionend", (at, event) => this.#typed(at, event.data));
    this.#on("keydown", (at, event) => {
      if (event.key === "Enter") onChoose(at);
      else this.#onKey(at, event);
    });
    this.#on("click", (at) => {
      this.#run = [];
      this.#select(at);
    });
    this.#on("focusin", (at) => this.#select(at));
    this.#on("focusout", (at, { relatedTarget }) => {
      const { value } = this.cells[at];
      if (isUnclosed(value)) this.#put(at, [`${value}]`]);
      if (!around(relatedTarget, ".cells")) this.#run = [];
    });
    this.#on("paste", (_, event) => this.#pasted(event));
  }

  get rows() {
    return this.cells.length / this.columns;
  }

  get svg() {
    return this.#picture.firstElementChild;
  }

  /**
   * Such as "b1".
   * @param {number} cell
   */
  cellName(cell) {
    return "abcdefgh"[cell % this.columns] + (Math.floor(cell / this.columns) + 1);
  }

  /** @param {string} name */
  cellNamed(name) {
    return this.cells.findIndex((_, cell) => this.cellName(cell) === name);
  }

  /** With another size, the tiles at the top left stay. */
  text(rows = this.rows, columns = this.columns) {
    const lines = Array.from({ length: rows }, (_, row) => {
      const kept = this.cells.slice(row * this.columns, (row + 1) * this.columns);
      return Array.from({ length: columns }, (_, column) => written(kept[column]?.value)).join("");
    });
    return rows === 1 ? `${lines[0]}/` : lines.join("/");
  }

  /** @param {DrawnBoard} board Unless the server drew it, the tiles keep their shape. */
  show({ tiles, columns, picture = "", isHexagonal }) {
    if (isHexagonal !== undefined) this.root.classList.toggle("hexagonal", isHexagonal);
    if (tiles.length !== this.cells.length || columns !== this.columns)
      this.#build(tiles.length, columns);
    this.#draw(picture);
    for (const [at, cell] of this.cells.entries()) {
      if (cell === document.activeElement && isUnclosed(cell.value)) continue;
      cell.classList.toggle("typed", !picture);
      cell.classList.remove("special");
      if (cell.value === tiles[at]) continue;
      cell.value = tiles[at];
      if (cell === document.activeElement) cell.select();
    }
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(at: number, event: HTMLElementEventMap[Type]) => void} act
   */
  #on(type, act) {
    this.#box.addEventListener(type, (event) => {
      const at = event.target instanceof HTMLInputElement ? this.cells.indexOf(event.target) : -1;
      if (at >= 0) act(at, event);
    });
  }

  /**
   * Only the parts that differ are replaced, since laying out SVG text is slow.
   * @param {string} picture
   */
  #draw(picture) {
    const holder = element("div", {});
    holder.innerHTML = picture;
    const drawn = holder.firstElementChild;
    const old = this.svg;
    if (!drawn || !old || !haveOneFrame(drawn, old))
      return this.#picture.replaceChildren(drawn ?? "");
    const oldParts = [...old.children];
    for (const [at, part] of [...drawn.children].entries()) {
      if (!part.isEqualNode(oldParts[at])) oldParts[at].replaceWith(part);
    }
  }

  /**
   * @param {number} count
   * @param {number} columns
   */
  #build(count, columns) {
    this.#run = [];
    const hadFocus = this.#box.contains(document.activeElement);
    this.columns = columns;
    this.cells = Array.from({ length: count }, (_, at) =>
      element("input", {
        "aria-label": this.cellName(at),
        tabindex: at === 0 ? "0" : "-1",
        placeholder: " ",
        autocapitalize: "off",
        autocorrect: "off",
        spellcheck: "false",
      }),
    );
    for (const [at, cell] of this.cells.entries()) {
      const row = Math.floor(at / columns);
      cell.style.cssText = `--row: ${row}; --column: ${at % columns}; --shift: ${(row % 2) / 2}`;
    }
    this.root.style.cssText = `--rows: ${this.rows}; --columns: ${columns}`;
    this.#box.replaceChildren(...this.cells);
    if (hadFocus) this.cells[0].focus();
  }

  /**
   * The grid is one stop for Tab.
   * @param {number} at
   */
  #select(at) {
    one("[tabindex='0']", this.#box).tabIndex = -1;
    this.cells[at].tabIndex = 0;
    if (!isUnclosed(this.cells[at].value)) this.cells[at].select();
  }

  /** @param {number} to */
  #move(to) {
    const at = Math.max(0, Math.min(to, this.cells.length - 1));
    if (this.cells[at] === document.activeElement) this.#select(at);
    else this.cells[at].focus();
  }

  /**
   * @param {number} at
   * @param {string[]} tiles
   */
  #put(at, tiles) {
    for (const [number, cell] of this.cells.slice(at, at + tiles.length).entries()) {
      cell.value = tiles[number];
      cell.classList.add("typed");
      cell.classList.toggle("special", cell.value.startsWith("["));
    }
    if (!tiles.some(isUnclosed)) this.#onEdit(this.text());
  }

  /**
   * @param {number} at
   * @param {string | null} added
   */
  #typed(at, added) {
    const cell = this.cells[at];
    const text = cell.matches(".special") ? cell.value : added || cell.value;
    if (/^\p{M}/u.test(text) && at > 0) {
      // A vowel sign or an accent belongs to the tile before.
      cell.value = this.#tileBeforeKey;
      this.#run = [];
      return this.#put(at - 1, [this.cells[at - 1].value.replace(/\]?$/, `${text}$&`)]);
    }
    const tiles = cutIntoTiles(text);
    if (!tiles.length) return this.#put(at, [""]);
    if (tiles.some(isUnclosed)) return this.#put(at, tiles);
    if (
      !this.#run.length ||
      at !== Math.min(this.#runStart + this.#run.length, this.cells.length - 1)
    ) {
      this.#run = [];
      this.#runStart = at;
    }
    this.#run.push(...tiles);
    const room = this.cells.length - this.#runStart;
    const joined = withQuJoined(this.#run);
    // As in a board's text, qu is two tiles where that fits, and otherwise one.
    if (this.#run.length > room && joined.length <= room) {
      this.#run = joined;
      this.#put(this.#runStart, padded(joined, room));
    } else {
      this.#put(at, tiles);
    }
    this.#move(this.#runStart + this.#run.length);
  }

  /** @param {ClipboardEvent} event */
  #pasted(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (cutIntoTiles(text).length < 2) return;
    event.preventDefault();
    this.#onEdit(text);
  }

  /**
   * @param {number} at
   * @param {KeyboardEvent} event
   */
  #onKey(at, event) {
    const { value } = this.cells[at];
    this.#tileBeforeKey = value;
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    if (isUnclosed(value)) return;
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: this.cells[at - this.columns] ? at - this.columns : at,
      ArrowDown: this.cells[at + this.columns] ? at + this.columns : at,
      Home: 0,
      End: Infinity,
      Backspace: value ? at : Math.max(at - 1, 0),
      " ": at, // so that a board may be typed as it is written
      "/": at,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (![" ", "/"].includes(event.key)) this.#run = [];
    if (event.key === "Backspace") this.#put(to, [""]);
    this.#move(to);
  }
}
