// The tiles that are typed into: a transparent field over each tile of the server's picture.
// Only the server knows what a tile means; this just cuts typing into cells.

const TYPED_TILE = /\[[^\]]*\]?|[^\s\p{M}]\p{M}*/gu;
const isUnclosed = (text) => text.startsWith("[") && !text.endsWith("]");

export function cellName(cell, columns) {
  return "abcdefgh"[cell % columns] + (Math.floor(cell / columns) + 1);
}

export class TileGrid {
  cells = [];

  // `onEdit` gets the board as text, and `onChoose` a cell's number.
  constructor(root, onEdit, onChoose) {
    Object.assign(this, { root, onEdit, box: root.querySelector(".cells"), picture: root.querySelector(".picture") });
    const on = (type, act) => this.box.addEventListener(type, (event) => {
      const at = this.cells.indexOf(event.target);
      if (at >= 0) act(at, event);
    });
    on("input", (at, event) => event.isComposing ? this.cells[at].classList.add("typed") : this.#typed(at, event));
    on("compositionend", (at, event) => this.#typed(at, event));
    on("keydown", (at, event) => (event.key === "Enter" ? onChoose(at) : this.#onKey(at, event)));
    on("click", (at) => (this.#select(at), onChoose(at)));
    on("focusin", (at) => this.#select(at));
    on("focusout", (at) => isUnclosed(this.cells[at].value) && this.#put(at, `${this.cells[at].value}]`));
    on("paste", (at, event) => this.#pasted(event));
  }

  get rows() {
    return this.cells.length / this.columns;
  }

  get svg() {
    return this.picture.firstElementChild;
  }

  // An empty cell is a hole. With another size, the tiles at the top left stay.
  text(rows = this.rows, columns = this.columns) {
    const tile = (row, column) => (column < this.columns && this.cells[row * this.columns + column]?.value) || ".";
    const written = (text) => ([...text].length > 1 && !text.startsWith("[") ? `[${text}]` : text);
    const line = (row) => Array.from({ length: columns }, (_, column) => written(tile(row, column))).join("");
    return Array.from({ length: rows }, (_, row) => line(row)).join("/") + (rows === 1 ? "/" : "");
  }

  show({ tiles, columns, picture = "" }) {
    if (tiles.length !== this.cells.length || columns !== this.columns) this.#build(tiles.length, columns);
    this.#draw(picture);
    this.cells.forEach((cell, at) => {
      if (cell === document.activeElement && isUnclosed(cell.value)) return;
      cell.classList.toggle("typed", !picture);
      cell.classList.remove("special");
      if (cell.value === tiles[at]) return;
      cell.value = tiles[at];
      if (cell === document.activeElement) cell.select();
    });
  }

  // Only the parts that differ are replaced, since laying out SVG text is slow.
  #draw(picture) {
    const drawn = Object.assign(document.createElement("div"), { innerHTML: picture }).firstElementChild;
    const isAlike = drawn && this.svg?.cloneNode().isEqualNode(drawn.cloneNode());
    if (!isAlike || drawn.childElementCount !== this.svg.childElementCount) return this.picture.replaceChildren(drawn ?? "");
    const parts = [...this.svg.children];
    [...drawn.children].forEach((part, at) => part.isEqualNode(parts[at]) || parts[at].replaceWith(part));
  }

  #build(count, columns) {
    const hadFocus = this.box.contains(document.activeElement);
    this.columns = columns;
    this.cells = Array.from({ length: count }, (_, at) => {
      const cell = document.createElement("input");
      cell.setAttribute("autocorrect", "off");
      return Object.assign(cell, { ariaLabel: cellName(at, columns), tabIndex: at ? -1 : 0, placeholder: " ", autocapitalize: "off", spellcheck: false });
    });
    this.root.style.cssText = `--rows: ${this.rows}; --columns: ${columns}`;
    this.box.replaceChildren(...this.cells);
    if (hadFocus) this.cells[0].focus();
  }

  // The grid is one stop for Tab.
  #select(at) {
    this.box.querySelector("[tabindex='0']").tabIndex = -1;
    this.cells[at].tabIndex = 0;
    if (!isUnclosed(this.cells[at].value)) this.cells[at].select();
  }

  #move(to) {
    const at = Math.max(0, Math.min(to, this.cells.length - 1));
    if (this.cells[at] === document.activeElement) this.#select(at);
    else this.cells[at].focus();
  }

  #put(at, ...tiles) {
    this.cells.slice(at, at + tiles.length).forEach((cell, number) => {
      cell.value = tiles[number];
      cell.classList.add("typed");
      cell.classList.toggle("special", cell.value.startsWith("["));
    });
    if (!isUnclosed(tiles.at(-1))) this.onEdit(this.text());
  }

  #typed(at, { data }) {
    const cell = this.cells[at];
    const text = cell.matches(".special") ? cell.value : data || cell.value;
    if (/^\p{M}/u.test(text) && at) {
      // A vowel sign or an accent belongs to the tile before.
      cell.value = this.replaced ?? "";
      return this.#put(at - 1, this.cells[at - 1].value.replace(/\]?$/, `${text}$&`));
    }
    const tiles = text.match(TYPED_TILE) ?? [""];
    this.#put(at, ...tiles);
    if (text && !isUnclosed(tiles.at(-1))) this.#move(at + tiles.length);
  }

  #pasted(event) {
    const text = event.clipboardData.getData("text");
    if ((text.match(TYPED_TILE) ?? []).length < 2) return;
    event.preventDefault();
    this.onEdit(text);
  }

  #onKey(at, event) {
    const { value } = this.cells[at];
    this.replaced = value;
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing || isUnclosed(value)) return;
    const inColumn = (to) => (this.cells[to] ? to : at);
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: inColumn(at - this.columns),
      ArrowDown: inColumn(at + this.columns),
      Home: 0,
      End: Infinity,
      Backspace: value ? at : Math.max(at - 1, 0),
      " ": at, // so that a board may be typed as it is written
      "/": at,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (event.key === "Backspace") this.#put(to, "");
    this.#move(to);
  }
}
