// Where a board's tiles are, squares or hexagons, and how the player has turned it.

import { centreOf, tilesIn } from "./path.js";

/** @typedef {{x: number, y: number}} Point In tiles, from the middle of the board. */

// A swipe ignores a square's corners, so a diagonal passes between the other two. It takes a square
// within REACH of its centre, counting across plus down, and a hexagon within HALF_TILE.
const REACH = 0.56;
const HALF_TILE = 0.45;
const HEXAGON_RADIUS = 0.58;
const SAME_PLACE = 0.1;
const CELL = 100; // in the picture

/**
 * The picture's size, in tiles.
 * @param {SVGSVGElement} picture
 */
export function extentOf(picture) {
  const { width, height } = picture.viewBox.baseVal;
  return { across: width / CELL, down: height / CELL };
}

/**
 * @param {Point} point
 * @param {number} degrees Clockwise.
 */
function turned({ x, y }, degrees) {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @template {Point} Place
 * @param {Place[]} places
 * @param {Point} point
 * @returns {Place | undefined}
 */
function nearest(places, point) {
  return [...places].sort((a, b) => distance(a, point) - distance(b, point))[0];
}

export class Layout {
  degrees = 0;

  /**
   * @param {import("./site_puzzle.js").DayRecord} day
   * @param {SVGSVGElement} picture
   */
  constructor(day, picture) {
    const { across, down } = extentOf(picture);
    const tiles = tilesIn(picture);
    this.across = across;
    this.columns = day.columns;
    this.count = tiles.length;
    this.isHexagonal = !(tiles[0] instanceof SVGRectElement);
    /** The centres of the tiles, without the holes. */
    this.places = tiles
      .map(centreOf)
      .map(({ x, y }, cell) => ({ cell, x: x / CELL - across / 2, y: y / CELL - down / 2 }))
      .filter(({ cell }) => day.tiles[cell].face);
  }

  /** Only a square can stand on its side, and only a regular hexagon take a sixth of a turn. */
  turn() {
    if (this.isHexagonal) this.degrees += this.#looksAlikeAfter(60) ? 60 : 180;
    else this.degrees += this.count === this.columns ** 2 ? 90 : 180;
  }

  /** @param {number} degrees */
  #looksAlikeAfter(degrees) {
    const images = this.places.map((place) => turned(place, degrees));
    return images.every((a) => this.places.some((b) => distance(a, b) < SAME_PLACE));
  }

  /**
   * What a point or a move on the screen is on the board.
   * @param {Point} point
   */
  unturned(point) {
    return turned(point, -this.degrees);
  }

  /**
   * The tile under a point, or -1.
   * @param {Point} point
   * @param {boolean} isSwipe Whether the point must be well inside it.
   */
  cellAt(point, isSwipe) {
    const place = nearest(this.places, point);
    if (!place) return -1;
    const [across, down] = [Math.abs(point.x - place.x), Math.abs(point.y - place.y)];
    const isInside = this.isHexagonal
      ? distance(point, place) <= (isSwipe ? HALF_TILE : HEXAGON_RADIUS)
      : Math.max(across, down) <= (isSwipe ? HALF_TILE : 0.5) &&
        (!isSwipe || across + down <= REACH);
    return isInside ? place.cell : -1;
  }

  /**
   * Where an arrow key leads. The end of a row runs on into the next, so no hole can cut a tile off.
   * @param {number} from
   * @param {Point} arrow
   * @returns {number | undefined}
   */
  cellToward(from, arrow) {
    if (this.isHexagonal) return this.#hexagonToward(from, arrow);
    const { x, y } = this.unturned(arrow);
    const stride = Math.round(y) * this.columns + Math.round(x);
    for (let cell = from + stride; cell >= 0 && cell < this.count; cell += stride) {
      if (this.places.some((place) => place.cell === cell)) return cell;
    }
    return undefined;
  }

  /**
   * Down leans to the right and up to the left, so that each undoes the other.
   * @param {number} from
   * @param {Point} arrow
   */
  #hexagonToward(from, arrow) {
    const seen = this.places
      .map((place) => ({ ...place, ...turned(place, this.degrees) }))
      .sort((a, b) => (Math.abs(a.y - b.y) < SAME_PLACE ? a.x - b.x : a.y - b.y));
    const at = seen.findIndex(({ cell }) => cell === from);
    if (arrow.x) return seen[at + arrow.x]?.cell;
    const { x, y } = seen[at];
    const beyond = seen.filter((place) => (place.y - y) * arrow.y > SAME_PLACE);
    return nearest(beyond, { x: x + arrow.y * SAME_PLACE, y })?.cell;
  }
}
