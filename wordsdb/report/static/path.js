// Draws a word's path on the picture of a board, as Grid.line does in board.py.

import { allOf, oneOf } from "./dom.js";

const HALF_TILE = 45;
const START_RADIUS = 31;

/**
 * @param {Element} grid The board's svg.
 * @param {number[]} cells None clears the path.
 */
export function drawPath(grid, cells) {
  const tiles = tilesIn(grid);
  for (const [cell, tile] of tiles.entries()) tile.classList.toggle("on", cells.includes(cell));
  for (const [cell, step] of grid.querySelectorAll(".step").entries()) {
    step.textContent = cells.includes(cell) ? String(cells.indexOf(cell) + 1) : "";
  }

  const line = oneOf(SVGPathElement, ".path", grid);
  /** @type {Record<string, string>} */
  const wraps = JSON.parse(line.dataset.wraps ?? "{}");
  const centres = cells.map((cell) => centreOf(tiles[cell]));
  const moves = centres.map(({ x, y }, at) => {
    if (at === 0) return `M${x},${y}`;
    const detour = wraps[`${cells[at - 1]} ${cells[at]}`] ?? "";
    return `${detour}L${x},${y}`;
  });
  line.setAttribute("d", moves.join(""));

  const start = oneOf(SVGCircleElement, ".start", grid);
  start.setAttribute("cx", String(centres[0]?.x ?? 0));
  start.setAttribute("cy", String(centres[0]?.y ?? 0));
  start.setAttribute("r", String(cells.length ? START_RADIUS : 0));
}

/**
 * The shape of each cell, holes included.
 * @param {Element} grid
 */
export function tilesIn(grid) {
  return allOf(SVGElement, ".tile, .hole", grid);
}

/** @param {SVGElement} tile */
export function centreOf(tile) {
  if (!(tile instanceof SVGRectElement))
    return { x: Number(tile.dataset.x), y: Number(tile.dataset.y) };
  return { x: tile.x.baseVal.value + HALF_TILE, y: tile.y.baseVal.value + HALF_TILE };
}
