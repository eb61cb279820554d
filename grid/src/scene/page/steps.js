// Reads the scene from the page, and works out the board after each step.
/* exported element, scene, BLANK, momentAt */
"use strict";

/**
 * A cell is its index in reading order. A board holds an index into `kinds` for each cell, and
 * kind 0 is empty. An area's `bottom` and `right` are just past its last cell.
 *
 * @typedef {{label: string, named: boolean, tint: string}} Kind
 * @typedef {{top: number, left: number, bottom: number, right: number}} Area
 * @typedef {{mark: string, cells: number[]}} Marking
 * @typedef {{kind: string, row: number, col: number, down: number, right: number, length: number | null}} Line
 *   It ends at the edge of the cell in `row` and `col`. With no `length`, it starts off the board.
 * @typedef {{caption: string, lines: Line[], heading: [number, number] | null, quiet: boolean,
 *            spots: Area[], groups: Area[], ghosts: string[], extent: Area | null, legend: [string, string, string][]}} Notes
 * @typedef {Notes & {before: Marking[], cleared: number[], shifts: {cells: number[], rows: number, cols: number}[],
 *                    set: [number, number][], after: Marking[]}} Step
 * @typedef {{index: number, step: Step, before: number[], after: number[], progress: number}} Moment
 *   `progress` runs from 0 to 1 as the step is made. Index 0 is the start.
 */

/**
 * The scene's JSON. `Packed` is a set of cells: the top, left and width of their bounding box, and
 * a bitmap of that box with six bits per character, counted from "?".
 *
 * @typedef {[number, number, number, string]} Packed
 * @typedef {Notes & {before: [string, Packed][], cleared: Packed, shifts: [Packed, number, number][],
 *                    set: [number, number, number][], after: [string, Packed][]}} StoredStep
 * @typedef {{rows: number, cols: number, kinds: Kind[], joined: boolean, heights: boolean, board: number[],
 *            steps: StoredStep[], conclusion: string, answer: Area | null, words: Record<string, string>}} Scene
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

/** @type {Scene} */
const scene = JSON.parse(element("scene", HTMLElement).textContent ?? "");

/** @type {Step} The step that leads to the start. */
const BLANK = {
  ...{ caption: scene.words.start, lines: [], heading: null, quiet: false, spots: [], groups: [], ghosts: [], extent: null, legend: [] },
  ...{ before: [], cleared: [], shifts: [], set: [], after: [] },
};

/**
 * The moment just after step `index`. It is worked out from `known` if that is no later.
 * @param {number} index
 * @param {Moment} [known]
 * @returns {Moment}
 */
function momentAt(index, known) {
  const start = { index: 0, step: BLANK, before: scene.board, after: scene.board };
  let moment = known && known.index <= index ? known : start;
  while (moment.index < index) {
    const step = unpackStep(scene.steps[moment.index]);
    moment = { index: moment.index + 1, step, before: moment.after, after: applied(moment.after, step) };
  }
  return { ...moment, progress: 1 };
}

/**
 * @param {StoredStep} stored
 * @returns {Step}
 */
function unpackStep(stored) {
  const [before, after] = [stored.before, stored.after].map((marks) =>
    marks.map(([mark, cells]) => ({ mark, cells: unpack(cells) })),
  );
  return {
    ...stored,
    cleared: unpack(stored.cleared),
    shifts: stored.shifts.map(([cells, rows, cols]) => ({ cells: unpack(cells), rows, cols })),
    set: stored.set.map(([row, col, kind]) => [row * scene.cols + col, kind]),
    before,
    after,
  };
}

/**
 * @param {Packed} packed
 * @returns {number[]}
 */
function unpack([top, left, width, bitmap]) {
  const cells = [];
  for (let bit = 0; bit < bitmap.length * 6; bit++) {
    if (((bitmap.charCodeAt(Math.floor(bit / 6)) - 63) >> bit % 6) & 1) {
      cells.push((top + Math.floor(bit / width)) * scene.cols + left + (bit % width));
    }
  }
  return cells;
}

/**
 * @param {number[]} before
 * @param {Step} step
 * @returns {number[]} The board after `step`.
 */
function applied(before, step) {
  const after = before.slice();
  for (const cell of step.cleared) after[cell] = 0;
  /** @type {[number, number][]} */
  const lifted = [];
  for (const { cells, rows, cols } of step.shifts) {
    for (const cell of cells) {
      const [row, col] = [Math.floor(cell / scene.cols) + rows, (cell % scene.cols) + cols];
      const isOnBoard = row >= 0 && row < scene.rows && col >= 0 && col < scene.cols;
      if (after[cell] && isOnBoard) lifted.push([row * scene.cols + col, after[cell]]);
      after[cell] = 0;
    }
  }
  for (const [cell, kind] of [...lifted, ...step.set]) after[cell] = kind;
  return after;
}
