// The board as text.
/* global scene */
/* exported boardAsText */
"use strict";

/**
 * `board` in columns that line up, with their numbers above and those of the rows beside them.
 * Where cells are symbols, a column's number is written downward, to keep the board narrow.
 * @param {number[]} board
 */
function boardAsText(board) {
  const numbers = Array.from({ length: scene.cols }, (_, col) => `${col + 1}`.padStart(`${scene.cols}`.length));
  const digits = numbers[0] ?? "";
  const isNamed = scene.kinds.some((kind) => kind.named);
  const width = isNamed ? scene.kinds.reduce((most, kind) => Math.max(most, kind.label.length), digits.length) : 1;
  /** @type {(heading: string, cells: string[]) => string} */
  const line = (heading, cells) => `${heading.padStart(`${scene.rows}`.length)} | ${cells.map((cell) => cell.padStart(width)).join(" ")}`;
  const headings = isNamed ? [numbers] : [...digits].map((_, place) => numbers.map((number) => number[place]));
  const labels = board.map((kind) => scene.kinds[kind].label);
  const rows = Array.from({ length: scene.rows }, (_, row) => line(`${row + 1}`, labels.slice(row * scene.cols, (row + 1) * scene.cols)));
  return [...headings.map((cells) => line("", cells)), ...rows].join("\n");
}
