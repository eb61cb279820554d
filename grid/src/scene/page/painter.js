// Draws one moment of one step. It keeps no state.
//
// Pieces that play no part are pale, and marked ones have a strong colour and a sign. Every mark
// stays inside its own cells, and all but a gap's stay clear of their names.
/* global scene, READABLE_SIZE */
/* exported FONT, blankCanvas, paintMoment, paintArrowhead, paintLine */
"use strict";

/**
 * A context whose origin is the board's top left corner, and the cells that are in view. Only those
 * whose names would lie inside `labelled` are named, since 512 with its end cut off reads as 51.
 *
 * @typedef {{context: CanvasRenderingContext2D, size: number, shown: Area, labelled: Area | null,
 *            colour: (name: string) => string}} Surface
 */

const FONT = 'system-ui, "Segoe UI", Helvetica, Arial, sans-serif';

/** The marks that colour their cells, and the colour of what is written on each. */
const INK_ON = new Map([["target", "page"], ["blocker", "page"], ["moved", "on-moved"]]);

const LONGEST_NAME = scene.kinds.reduce((length, kind) => Math.max(length, kind.label.length), 1);

/** Pieces need colours and edges only if they are not all alike. */
const IS_TINTED = scene.kinds.length > 2 || scene.kinds.some((kind) => kind.named);

/**
 * Clears `target`, with as many pixels as the screen has for it under any zoom of the browser's.
 * @param {HTMLCanvasElement} target
 */
function blankCanvas(target) {
  const scale = Math.min(devicePixelRatio * (visualViewport?.scale ?? 1), Math.max(devicePixelRatio, 4));
  [target.width, target.height] = [target.clientWidth * scale, target.clientHeight * scale];
  const [context, style] = [target.getContext("2d"), getComputedStyle(target)];
  if (!context) throw new Error("this browser cannot draw");
  context.scale(scale, scale);
  [context.textAlign, context.textBaseline] = ["center", "middle"];
  /** @type {Record<string, string>} */
  const colours = {};
  return { context, colour: (/** @type {string} */ name) => (colours[name] ??= style.getPropertyValue(`--${name}`)) };
}

/**
 * @param {Surface} surface
 * @param {Omit<Moment, "index">} moment
 */
function paintMoment(surface, { step, before, after, progress }) {
  const { context } = surface;
  const rays = step.lines.filter((line) => line.kind === "ray");
  paintGround(surface);
  if (progress === 1) {
    paintPieces(surface, after, [...after.keys()], step.after);
    for (const marking of step.before.filter(({ mark }) => step.ghosts.includes(mark))) paintGhost(surface, marking, before, after);
    for (const line of step.lines) paintLine(surface, line, 1);
    if (surface.size < READABLE_SIZE * 0.8) for (const spot of step.spots) paintRing(surface, spot);
    return;
  }

  // The rays fly, then cells vanish, then cells move. A step without one part skips it.
  const parts = [rays.length ? 4 : 0, step.cleared.length ? 2 : 0, step.shifts.length ? 4 : 0];
  let time = progress * (parts[0] + parts[1] + parts[2]);
  const [flown, faded, slid] = parts.map((length) => {
    const share = length ? Math.min(Math.max(time / length, 0), 1) : 1;
    time -= length;
    return share;
  });
  const leaving = new Set([...step.cleared, ...step.shifts.flatMap((shift) => shift.cells)]);
  paintPieces(surface, before, [...before.keys()].filter((cell) => !leaving.has(cell)), step.before);
  context.globalAlpha = 1 - faded;
  paintPieces(surface, before, step.cleared, step.before);
  context.globalAlpha = 1;
  const eased = slid * slid * (3 - 2 * slid);
  for (const { cells, rows, cols } of step.shifts) {
    const { size, shown, labelled } = surface;
    const [down, right] = [rows * eased, cols * eased];
    const from = { top: shown.top - down - 1, left: shown.left - right - 1, bottom: shown.bottom - down, right: shown.right - right };
    const named = labelled && { top: labelled.top - down, left: labelled.left - right, bottom: labelled.bottom - down, right: labelled.right - right };
    context.save();
    context.translate(right * size, down * size);
    paintPieces({ ...surface, shown: from, labelled: named }, before, cells, step.before);
    context.restore();
  }
  for (const ray of rays) paintLine(surface, ray, flown);
}

/** @param {Surface} surface */
function paintGround({ context, size, shown: { top, left, bottom, right }, colour }) {
  const [x, y, width, height] = [left, top, right - left, bottom - top].map((cells) => cells * size);
  context.fillStyle = colour("ground");
  context.fillRect(x, y, width, height);
  context.fillStyle = colour("lines");
  for (let row = top; row <= bottom && size > 7; row++) context.fillRect(x, row * size - 0.5, width, 1);
  for (let col = left; col <= right && size > 7; col++) context.fillRect(col * size - 0.5, y, 1, height);
}

/**
 * The pieces in `cells` of `board`, with those of `markings` that are on these cells.
 * @param {Surface} surface
 * @param {number[]} board
 * @param {number[]} cells
 * @param {Marking[]} markings
 */
function paintPieces(surface, board, cells, markings) {
  const { context, size, colour } = surface;
  const wanted = new Set(cells.filter((cell) => isShown(surface, cell)));
  const pieces = [...wanted].filter((cell) => board[cell]);
  if (IS_TINTED) {
    for (const tint of new Set(pieces.map((cell) => scene.kinds[board[cell]].tint))) {
      tinted(context, tint, 0.3, squares(size, pieces.filter((cell) => scene.kinds[board[cell]].tint === tint)));
    }
    const edges = outline(size, pieces, (cell, next) => scene.joined && board[cell] === board[next]);
    stroke(context, edges, colour("piece"), Math.min(size / 12, 1.5));
  } else {
    tinted(context, colour("piece"), 1, squares(size, pieces));
  }

  const [inks, gaps] = [new Map(), new Set()];
  for (const { mark, cells: all } of markings) {
    const marked = all.filter((cell) => wanted.has(cell));
    if (INK_ON.has(mark)) {
      tinted(context, colour(mark), 1, squares(size, marked));
      paintBorder(surface, marked, all, colour("ink"), []);
      for (const cell of marked) inks.set(cell, INK_ON.get(mark));
    }
    if (mark === "gap") marked.forEach((cell) => gaps.add(cell));
    for (const cell of marked) paintSign(surface, mark, cell, board[cell], mark === "gap" ? "ink" : (inks.get(cell) ?? "ink"));
  }
  for (const cell of pieces.filter((cell) => !gaps.has(cell))) paintName(surface, cell, board[cell], inks.get(cell) ?? "ink");
}

/**
 * A marking from before the step: dashed, and with what its cells held if they are empty now.
 * @param {Surface} surface
 * @param {Marking} marking
 * @param {number[]} before
 * @param {number[]} after
 */
function paintGhost(surface, { mark, cells: all }, before, after) {
  const { context, size, colour } = surface;
  const cells = all.filter((cell) => isShown(surface, cell));
  if (!INK_ON.has(mark)) return cells.forEach((cell) => paintSign(surface, mark, cell, after[cell], "ink"));
  tinted(context, colour(mark), size > 7 ? 0.2 : 0.5, squares(size, cells.filter((cell) => !after[cell])));
  // Dashes would be lost on the border of another tile that has come to the cell.
  paintBorder(surface, cells.filter((cell) => scene.kinds[after[cell]].named), all, colour("page"), [], 1.8);
  paintBorder(surface, cells, all, colour(mark === "moved" ? "ink" : mark), [size / 4, size / 4], mark === "moved" ? 0.8 : 1.8);
  for (const cell of mark === "target" ? cells : []) {
    if (scene.kinds[before[cell]].named) {
      if (!after[cell]) paintName(surface, cell, before[cell], "ink");
    } else {
      // A piece that has since landed in the cell keeps its own colour.
      if (!after[cell]) tinted(context, colour("target"), 1, squares(size, [cell]));
      const ink = colour(after[cell] ? "on-moved" : "page");
      inCell(surface, cell, () => stroke(context, new Path2D("M5 5L15 15M15 5L5 15"), ink, 3));
    }
  }
}

/**
 * The line round `all` the cells of a marking, drawn on the inside of those that are `shown`.
 * @param {Surface} surface
 * @param {number[]} shown
 * @param {number[]} all
 * @param {string} style
 * @param {number[]} dashes
 */
function paintBorder({ context, size }, shown, all, style, dashes, weight = 1) {
  if (size < 7 || !shown.length) return;
  const inside = new Set(all);
  context.save();
  context.clip(squares(size, shown));
  context.setLineDash(dashes);
  context.lineDashOffset = size / 8;
  stroke(context, outline(size, shown, (_, next) => inside.has(next)), style, weight * Math.max(size / 10, 3));
  context.restore();
}

/**
 * What tells `mark` from the others without its colour.
 * @param {Surface} surface
 * @param {string} mark
 * @param {number} cell
 * @param {number} kind
 * @param {string} ink
 */
function paintSign(surface, mark, cell, kind, ink) {
  const [context, style] = [surface.context, surface.colour(ink)];
  inCell(surface, cell, () => {
    if (mark === "target") stroke(context, new Path2D("M3 3.2H17M3 16.8H17"), style, 1.4);
    if (mark === "blocker") tinted(context, style, 1, new Path2D("M1.5 1.5h6l-6 4.5zM18.5 18.5h-6l6 -4.5z"));
    if (mark === "changed") tinted(context, style, 1, new Path2D("M14 0h6v6z"));
    if (mark === "moved" && !scene.kinds[kind].named) tinted(context, style, 1, new Path2D("M7.5 7.5h5v5h-5z"));
    if (mark === "gap") {
      // A piece that fills the gap is left as a rim, so that the sign looks the same on every cell.
      if (kind) {
        tinted(context, surface.colour("ground"), 1, new Path2D("M2.5 2.5h15v15h-15z"));
        context.transform(0.75, 0, 0, 0.75, 2.5, 2.5);
      }
      stroke(context, new Path2D("M6 10h8M10 6v8"), style, 1.8);
      stroke(context, new Path2D("M2 6V2h4M14 2h4v4M18 14v4h-4M6 18H2v-4"), style, 1.4);
    }
  });
}

/**
 * Runs `draw` in coordinates where `cell` is 20 by 20, unless it is too small to show any detail.
 * @param {Surface} surface
 * @param {number} cell
 * @param {() => void} draw
 */
function inCell({ context, size }, cell, draw) {
  if (size < 7) return;
  context.save();
  context.translate(...corner(size, cell));
  context.scale(size / 20, size / 20);
  draw();
  context.restore();
}

/**
 * @param {Surface} surface
 * @param {number} cell
 * @param {number} kind
 * @param {string} ink
 */
function paintName({ context, size, labelled, colour }, cell, kind, ink) {
  const { label, named } = scene.kinds[kind];
  const fontFor = (/** @type {number} */ length) => Math.min(size / 2, (size - 5) / (0.67 * length));
  const [font, [x, y]] = [fontFor(label.length), corner(size, cell)];
  // All names are shown or none, since without the longest a smaller number would look like the largest.
  if (!named || !labelled || fontFor(LONGEST_NAME) < 6) return;
  // Half a pixel is allowed for rounding.
  const isWhole = x + 0.5 >= labelled.left * size && x + size - 0.5 <= labelled.right * size;
  if (!isWhole || y + size * 0.3 < labelled.top * size || y + size * 0.7 > labelled.bottom * size) return;
  context.fillStyle = colour(ink);
  context.font = `600 ${font}px ${FONT}`;
  context.fillText(label, x + size / 2, y + size * 0.53, size - 5);
}

/**
 * A ray, a trail or a link, drawn `share` of the way to its end.
 * @param {Surface} surface
 * @param {Line} line
 * @param {number} share
 */
function paintLine({ context, size, colour }, { kind, row, col, down, right, length }, share) {
  const [along, all] = down ? [row, scene.rows] : [col, scene.cols];
  const fromEdge = (down + right > 0 ? along : all - 1 - along) + 1;
  // A link starts at the far edge of its first cell, and a trail a little way into it.
  const reach = size * (length === null ? fromEdge : length - (kind === "link" ? 1 : 0.2));
  const [style, tip] = [colour({ ray: "target", link: "blocker" }[kind] ?? "ink"), -1 - reach * (1 - share)];
  context.save();
  context.translate((col + 0.5 - right / 2) * size, (row + 0.5 - down / 2) * size);
  context.rotate(Math.atan2(down, right));
  if (kind === "link") context.setLineDash([3, 4]);
  stroke(context, new Path2D(`M${-reach} 0H${Math.max(tip, -reach)}`), style, Math.min(Math.max(size / 12, 1), 3) + (size > 7 ? 0.8 : 0));
  context.translate(tip, 0);
  if (kind !== "link" && size > 3) paintArrowhead(context, style, Math.min(Math.max(size / 4, 5), 12));
  context.restore();
}

/**
 * Its tip is at the origin, and points to the right.
 * @param {CanvasRenderingContext2D} context
 * @param {string} style
 * @param {number} length
 */
function paintArrowhead(context, style, length) {
  tinted(context, style, 1, new Path2D(`M1 0l${-length - 1} ${0.8 * length}v${-1.6 * length}z`));
}

/**
 * Where cells are too small for their marks to stand out, a ring goes round each spot.
 * @param {Surface} surface
 * @param {Area} spot
 */
function paintRing({ context, size, colour }, { top, left, bottom, right }) {
  const ring = new Path2D();
  const radius = Math.max((Math.hypot(bottom - top, right - left) * size) / 2 + 4, 8);
  ring.arc(((left + right) / 2) * size, ((top + bottom) / 2) * size, radius, 0, 2 * Math.PI);
  stroke(context, ring, colour("page"), 4.5);
  stroke(context, ring, colour("target"), 2);
}

/** @type {(surface: Surface, cell: number) => boolean} */
function isShown({ shown }, cell) {
  const [col, row] = corner(1, cell);
  return row >= shown.top && row < shown.bottom && col >= shown.left && col < shown.right;
}

/** @type {(size: number, cell: number) => [number, number]} */
function corner(size, cell) {
  return [(cell % scene.cols) * size, Math.floor(cell / scene.cols) * size];
}

/** @type {(size: number, cells: number[]) => Path2D} */
function squares(size, cells) {
  const path = new Path2D();
  for (const cell of cells) path.rect(...corner(size, cell), size, size);
  return path;
}

/**
 * Each edge of `cells`, unless the cell beyond it is joined to this one.
 * @param {number} size
 * @param {number[]} cells
 * @param {(cell: number, next: number) => boolean} areJoined
 */
function outline(size, cells, areJoined) {
  const [path, { cols }] = [new Path2D(), scene];
  for (const cell of cells) {
    const [x, y] = corner(size, cell);
    const corners = [[x, y], [x + size, y], [x + size, y + size], [x, y + size], [x, y]];
    // A neighbour that is off the board gets an invalid index.
    [cell - cols, (cell + 1) % cols ? cell + 1 : -1, cell + cols, cell % cols ? cell - 1 : -1].forEach((next, side) => {
      if (areJoined(cell, next)) return;
      path.moveTo(corners[side][0], corners[side][1]);
      path.lineTo(corners[side + 1][0], corners[side + 1][1]);
    });
  }
  return path;
}

/** @type {(context: CanvasRenderingContext2D, style: string, opacity: number, path: Path2D) => void} */
function tinted(context, style, opacity, path) {
  context.save();
  context.globalAlpha *= opacity;
  context.fillStyle = style;
  context.fill(path);
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, path: Path2D, style: string, width: number) => void} */
function stroke(context, path, style, width) {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke(path);
}
