"use strict";

// Draws a path on the svg of a board. No cells clear it.
function drawPath(grid, cells) {
  const tiles = [...grid.querySelectorAll("rect")];
  const [line, start] = [".path", ".start"].map((part) => grid.querySelector(part));
  const wraps = JSON.parse(line.dataset.wraps ?? "{}");
  const centres = cells.map((cell) => ["x", "y"].map((axis) => Number(tiles[cell].getAttribute(axis)) + 45));
  tiles.forEach((tile, cell) => tile.classList.toggle("on", cells.includes(cell)));
  grid.querySelectorAll(".step").forEach((step, cell) => (step.textContent = cells.indexOf(cell) + 1 || ""));
  const detour = (at) => wraps[`${cells[at - 1]} ${cells[at]}`] ?? "";
  line.setAttribute("d", centres.map((centre, at) => `${at ? `${detour(at)}L` : "M"}${centre}`).join(""));
  const [cx, cy] = centres[0] ?? [0, 0];
  for (const [name, value] of Object.entries({ cx, cy, r: cells.length ? 31 : 0 })) start.setAttribute(name, value);
}
