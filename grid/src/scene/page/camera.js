// Chooses which parts of the board are on show, and how large. Lengths are in CSS pixels.
/* global scene */
/* exported WHOLE, READABLE_SIZE, wholeView, followed, closeUps, zoomed, moved, pointIn */
"use strict";

/**
 * A frame is a part of a canvas. A view fills one with cells that are `size` wide, and has the
 * point of the board at `row` and `col` in its middle.
 *
 * @typedef {{x: number, y: number, width: number, height: number}} Frame
 * @typedef {Frame & {row: number, col: number, size: number}} View
 */

/** @type {Area} */
const WHOLE = { top: 0, left: 0, bottom: scene.rows, right: scene.cols };

/** The room around a frame, for its rulers. */
const MARGIN = { top: 26, left: 34, bottom: 10, right: scene.heights ? 46 : 10 };

const MAX_VIEWS = 4;

/** The largest size of a cell that the camera chooses, and that the reader can zoom in to. */
const [MAX_SIZE, MAX_ZOOMED_SIZE] = [120, 240];

/** The least size of a cell at which its mark can be seen, and the longest name has 11 px type. */
const READABLE_SIZE = scene.kinds.reduce(
  (size, kind) => (kind.named ? Math.max(size, 24, Math.min(7.4 * kind.label.length + 5, MAX_SIZE)) : size),
  14,
);

/**
 * Divides a canvas into `count` frames, as near to square as they can be.
 * @param {number} width
 * @param {number} height
 * @param {number} count
 * @returns {Frame[]}
 */
function divided(width, height, count) {
  const across = count === 4 ? 2 : width > 1.2 * height ? count : 1;
  const [outerWidth, outerHeight] = [width / across, height / (count / across)];
  return Array.from({ length: count }, (_, index) => ({
    x: Math.round((index % across) * outerWidth) + MARGIN.left,
    y: Math.round(Math.floor(index / across) * outerHeight) + MARGIN.top,
    width: Math.max(Math.floor(outerWidth) - MARGIN.left - MARGIN.right, 1),
    height: Math.max(Math.floor(outerHeight) - MARGIN.top - MARGIN.bottom, 1),
  }));
}

/**
 * The largest size of cell at which `area` fits `frame`, with `spare` more rows and columns.
 * @param {Frame} frame
 * @param {Area} area
 * @param {number} spare
 */
function fit(frame, { top, left, bottom, right }, spare = 0) {
  return Math.min(frame.width / (right - left + spare), frame.height / (bottom - top + spare));
}

/**
 * `view` with its middle as near to `row` and `col` as it can be without showing past the board.
 * @param {Frame & {size: number}} view
 * @param {number} row
 * @param {number} col
 * @returns {View}
 */
function moved(view, row, col) {
  /** @type {(wanted: number, shown: number, all: number) => number} */
  const within = (wanted, shown, all) => (shown >= all ? all / 2 : Math.min(Math.max(wanted, shown / 2), all - shown / 2));
  return { ...view, row: within(row, view.height / view.size, scene.rows), col: within(col, view.width / view.size, scene.cols) };
}

/**
 * @param {Frame} frame
 * @param {Area} area
 * @param {number} size
 */
function centred(frame, { top, left, bottom, right }, size) {
  return moved({ ...frame, size }, (top + bottom) / 2, (left + right) / 2);
}

/**
 * @param {number} width
 * @param {number} height
 */
function wholeView(width, height) {
  const [frame] = divided(width, height, 1);
  return centred(frame, WHOLE, Math.min(fit(frame, WHOLE), MAX_SIZE));
}

/**
 * The views of a step in which every cell is readable: of the whole board if that will do.
 * @param {number} width
 * @param {number} height
 * @param {Notes} step
 * @returns {View[]}
 */
function followed(width, height, step) {
  const whole = wholeView(width, height);
  if (whole.size >= READABLE_SIZE) return [whole];
  const roomy = step.extent ? Math.min(fit(whole, step.extent, 2), READABLE_SIZE + 12) : 0;
  return closeUps(width, height, step, Math.max(roomy, READABLE_SIZE));
}

/**
 * The views of a step with cells of this `size`, or as near to it as keeps their subjects whole. One view has
 * all that is marked if that fits. If not, the first groups of spots have one each, as many as can be read.
 * @param {number} width
 * @param {number} height
 * @param {Notes} step
 * @param {number} size
 * @returns {View[]}
 */
function closeUps(width, height, { spots, groups, extent }, size) {
  const whole = wholeView(width, height);
  size = Math.min(size, MAX_ZOOMED_SIZE);
  if (size <= whole.size) return [whole];
  if (!extent) return [centred(whole, WHOLE, size)];
  const sizeFor = (/** @type {number} */ count) => Math.min(size, ...groups.slice(0, count).map((group) => fit(divided(width, height, count)[0], group)));
  const least = Math.min(size, READABLE_SIZE);
  let count = Math.min(groups.length, MAX_VIEWS);
  while (count > 0 && sizeFor(count) < least) count--;
  const together = Math.min(size, fit(whole, extent));
  if (together >= (count ? sizeFor(count) : least)) return [centred(whole, extent, Math.max(together, whole.size))];
  if (!count) return [centred(whole, spots[0], Math.min(size, fit(whole, spots[0])))];
  const parts = divided(width, height, count);
  return inOrderOf(parts, groups.slice(0, count)).map((area, index) => centred(parts[index], area, sizeFor(count)));
}

/**
 * Sorts `areas` so that they stand among the `frames` as they do on the board: from top to bottom,
 * and within each row of frames from left to right.
 * @param {Frame[]} frames
 * @param {Area[]} areas
 */
function inOrderOf(frames, areas) {
  const across = frames.filter((frame) => frame.y === frames[0].y).length;
  const downward = [...areas].sort((a, b) => a.top - b.top);
  const rows = Array.from({ length: frames.length / across }, () => downward.splice(0, across));
  return rows.flatMap((row) => row.sort((a, b) => a.left - b.left));
}

/**
 * The point of the board that `view` shows at (x, y). Its row and column need not be whole.
 * @param {View} view
 * @param {number} x
 * @param {number} y
 */
function pointIn(view, x, y) {
  return { row: view.row + (y - view.y - view.height / 2) / view.size, col: view.col + (x - view.x - view.width / 2) / view.size };
}

/**
 * `view` enlarged by `factor`, with the point at (x, y) kept in its place.
 * @param {View} view
 * @param {number} factor
 * @returns {View}
 */
function zoomed(view, factor, x = view.x + view.width / 2, y = view.y + view.height / 2) {
  const size = Math.min(Math.max(view.size * factor, Math.min(fit(view, WHOLE), MAX_SIZE)), MAX_ZOOMED_SIZE);
  const [was, is] = [pointIn(view, x, y), pointIn({ ...view, size }, x, y)];
  return moved({ ...view, size }, view.row + was.row - is.row, view.col + was.col - is.col);
}
