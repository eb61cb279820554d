// Shows a moment on the canvases, and lets the reader zoom, pan and point.
/* global element, scene, BLANK, WHOLE, READABLE_SIZE, wholeView, followed, closeUps, zoomed, moved, pointIn */
/* global blankCanvas, paintMoment, paintSurround, drawLegend */
/* exported viewer */
"use strict";

const viewer = (() => {
  const ZOOM_STEP = 1.4;
  const [canvas, overview] = ["board", "overview"].map((id) => element(id, HTMLCanvasElement));
  const [wholeButton, inButton, outButton] = ["whole", "zoom-in", "zoom-out"].map((id) => element(id, HTMLButtonElement));

  /** @type {Moment} */
  let moment = { index: 0, step: BLANK, before: scene.board, after: scene.board, progress: 1 };
  /** @type {View[]} */
  let views = [];
  /** @type {Area[]} The cell under the pointer, if any. */
  let pointed = [];
  /** Whether each step moves the camera, and by how much the reader has zoomed what it chose. */
  let [isFollowing, magnification] = [true, 1];
  /** Whether the reader has moved the views away from what the camera chose. */
  let isPanned = false;
  let pixelRatio = devicePixelRatio;
  /** @type {Map<number, {x: number, y: number}>} Where each finger or pressed mouse is. */
  const pressed = new Map();

  /**
   * What the camera chooses for the step, enlarged by `factor`.
   * @param {number} factor
   */
  function chosen(factor) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const onAnswer = scene.answer ? { ...BLANK, spots: [scene.answer], groups: [scene.answer], extent: scene.answer } : BLANK;
    // The start has nothing to point at, so it is shown whole unless it has names to read.
    const isWhole = !isFollowing || (isAtEnd() && !scene.answer) || (moment.index === 0 && !scene.kinds.some((kind) => kind.named));
    const step = moment.index === 0 ? (scene.steps[0] ?? onAnswer) : moment.step;
    const usual = isWhole ? [wholeView(width, height)] : followed(width, height, step);
    return factor === 1 ? usual : closeUps(width, height, step, usual[0].size * factor);
  }

  function isAtEnd() {
    return moment.index > 0 && moment.index === scene.steps.length;
  }

  /** Points the camera at the step. */
  function aim() {
    [views, isPanned] = [chosen(magnification), false];
  }

  /**
   * The views after a zoom by `factor`. They keep the step's subject, or else where the reader has gone.
   * @param {number} factor
   */
  function zoomedViews(factor) {
    return isPanned ? views.map((view) => zoomed(view, factor)) : chosen((views[0].size / chosen(1)[0].size) * factor);
  }

  /** Shows which controls can do something. */
  function updateControls() {
    const canZoom = (/** @type {number} */ factor) =>  Math.abs(zoomedViews(factor)[0].size - views[0].size) > 0.01;
    inButton.ariaDisabled = `${!canZoom(ZOOM_STEP)}`;
    outButton.ariaDisabled = `${!canZoom(1 / ZOOM_STEP)}`;
    wholeButton.ariaPressed = `${!isFollowing}`;
    const { size } = wholeView(canvas.clientWidth, canvas.clientHeight);
    overview.hidden = size >= READABLE_SIZE && views[0].size <= size;
  }

  function draw() {
    const { context, colour } = blankCanvas(canvas);
    for (const view of scene.board.length ? views : []) {
      const [{ size }, origin] = [view, pointIn(view, 0, 0)];
      const [first, last] = [pointIn(view, view.x, view.y), pointIn(view, view.x + view.width, view.y + view.height)];
      const [top, left] = [first.row, first.col].map((at) => Math.max(at, 0));
      const [bottom, right] = [Math.min(last.row, scene.rows), Math.min(last.col, scene.cols)];
      const shown = { top: Math.floor(top), left: Math.floor(left), bottom: Math.ceil(bottom), right: Math.ceil(right) };
      const box = { top: top * size, left: left * size, bottom: bottom * size, right: right * size };
      const surface = { context, colour, size, shown, labelled: { top, left, bottom, right } };
      context.save();
      context.translate(-origin.col * size, -origin.row * size);
      paintSurround(surface, box, moment.step, [...pointed, ...moment.step.spots.filter(isOneCell)]);
      // A little room is left for the head of a ray that ends in the first cell.
      const [spareLeft, spareRight] = [left === 0, right === scene.cols].map((isEdge) => (isEdge ? 9 : 0));
      const spareTop = top === 0 ? 9 : 0;
      context.beginPath();
      context.rect(box.left - spareLeft, box.top - spareTop, box.right - box.left + spareLeft + spareRight, box.bottom - box.top + spareTop);
      context.clip();
      paintMoment(surface, moment);
      for (const cell of pointed) frame(context, colour, cell.left * size, cell.top * size, size, size);
      context.restore();
    }
  }

  /** @param {Area} area */
  function isOneCell({ top, left, bottom, right }) {
    return bottom - top === 1 && right - left === 1;
  }

  /** @returns {View} */
  function overall() {
    const [x, y, width, height] = [8, 8, overview.clientWidth - 16, overview.clientHeight - 16];
    return { x, y, width, height, row: scene.rows / 2, col: scene.cols / 2, size: Math.min(width / scene.cols, height / scene.rows) };
  }

  function drawOverview() {
    if (!overview.clientWidth || !scene.board.length) return;
    const [{ context, colour }, { size }, origin] = [blankCanvas(overview), overall(), pointIn(overall(), 0, 0)];
    context.translate(-origin.col * size, -origin.row * size);
    paintMoment({ context, colour, size, shown: WHOLE, labelled: null }, { ...moment, progress: 1 });
    for (const view of views) {
      const [rows, cols] = [Math.min(view.height / view.size, scene.rows), Math.min(view.width / view.size, scene.cols)];
      frame(context, colour, (view.col - cols / 2) * size, (view.row - rows / 2) * size, cols * size, rows * size);
    }
  }

  /** @type {(context: CanvasRenderingContext2D, colour: Surface["colour"], ...box: [number, number, number, number]) => void} */
  function frame(context, colour, ...box) {
    for (const [name, width] of Object.entries({ page: 4, ink: 1.5 })) {
      [context.strokeStyle, context.lineWidth] = [colour(name), width];
      context.strokeRect(...box);
    }
  }

  function drawAll() {
    updateControls();
    draw();
    drawOverview();
    drawLegend(moment);
  }

  /**
   * Changes the view that is nearest to (x, y).
   * @param {number} x
   * @param {number} y
   * @param {(view: View) => View} change
   */
  function adjust(x, y, change) {
    const index = views.indexOf(viewAt(x, y));
    const size = views[index].size;
    views[index] = change(views[index]);
    magnification *= views[index].size / size;
    isPanned = true;
    updateControls();
    draw();
    drawOverview();
  }

  /** @type {(x: number, y: number) => View} */
  function viewAt(x, y) {
    const distance = (/** @type {View} */ view) => Math.hypot(view.x + view.width / 2 - x, view.y + view.height / 2 - y);
    return views.reduce((nearest, view) => (distance(view) < distance(nearest) ? view : nearest));
  }

  /** @param {number} factor */
  function zoom(factor) {
    views = zoomedViews(factor);
    magnification = views[0].size / chosen(1)[0].size;
    drawAll();
  }

  /** @type {(down: number, right: number) => void} Moves every view by a quarter of itself. */
  function pan(down, right) {
    views = views.map((view) => moved(view, view.row + (down * view.height) / view.size / 4, view.col + (right * view.width) / view.size / 4));
    isPanned = true;
    drawAll();
  }

  function toggleWhole() {
    [isFollowing, magnification] = [!isFollowing, 1];
    aim();
    drawAll();
  }

  /**
   * Names the cell at (x, y), or none if that is not on the board.
   * @param {number} x
   * @param {number} y
   */
  function pointAt(x, y) {
    const view = viewAt(x, y);
    const [row, col] = Object.values(pointIn(view, x, y)).map(Math.floor);
    const isInView = x >= view.x && x < view.x + view.width && y >= view.y && y < view.y + view.height;
    const isOnBoard = isInView && row >= 0 && row < scene.rows && col >= 0 && col < scene.cols;
    pointed = isOnBoard ? [{ top: row, left: col, bottom: row + 1, right: col + 1 }] : [];
    const kind = moment.after[row * scene.cols + col];
    /** @type {Record<string, number | string>} */
    const values = { row: row + 1, col: col + 1, height: scene.rows - row, piece: kind ? scene.kinds[kind].label : scene.words.empty };
    element("pointed", HTMLElement).textContent = isOnBoard ? scene.words.cell.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`) : "";
  }

  /**
   * One pointer drags the board, and two pinch it.
   * @param {PointerEvent} event
   */
  function onPointerMove({ pointerId, offsetX: x, offsetY: y }) {
    const from = pressed.get(pointerId);
    const other = [...pressed].find(([id]) => id !== pointerId)?.[1];
    if (from) pressed.set(pointerId, { x, y });
    if (from && other) {
      const factor = Math.hypot(x - other.x, y - other.y) / Math.max(Math.hypot(from.x - other.x, from.y - other.y), 1);
      adjust(other.x, other.y, (view) => zoomed(view, factor, other.x, other.y));
    } else if (from) {
      adjust(from.x, from.y, (view) => moved(view, view.row - (y - from.y) / view.size, view.col - (x - from.x) / view.size));
    } else {
      pointAt(x, y);
      draw();
    }
  }

  /** @param {PointerEvent} event */
  function onOverview({ buttons, offsetX, offsetY }) {
    if (!buttons) return;
    const { row, col } = pointIn(overall(), offsetX, offsetY);
    views = [moved({ ...wholeView(canvas.clientWidth, canvas.clientHeight), size: views[0].size }, row, col)];
    isPanned = true;
    draw();
    drawOverview();
  }

  /** The browser's own zoom leaves fewer CSS pixels for the board, but its cells must grow too. */
  function onResize() {
    const size = devicePixelRatio === pixelRatio ? undefined : views[0]?.size;
    pixelRatio = devicePixelRatio;
    aim();
    if (size) zoom(size / views[0].size);
    else drawAll();
  }

  canvas.addEventListener("pointerdown", ({ pointerId, offsetX: x, offsetY: y }) => {
    canvas.setPointerCapture(pointerId);
    pressed.set(pointerId, { x, y });
    pointAt(x, y);
    draw();
  });
  canvas.addEventListener("pointermove", onPointerMove);
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => {
    // WebKit also sends this when a drag ends, with the mouse still on the board.
    if (event.pointerType === "mouse") pointAt(event.offsetX, event.offsetY);
    draw();
  });
  canvas.addEventListener("wheel", (event) => {
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    const { offsetX: x, offsetY: y, deltaY, ctrlKey } = event;
    // In a document, the wheel itself scrolls.
    if (!ctrlKey && document.getElementById("preface")) return;
    const turns = Math.min(Math.max(-deltaY / (ctrlKey ? 30 : 100), -1), 1);
    adjust(x, y, (view) => zoomed(view, ZOOM_STEP ** turns, x, y));
    event.preventDefault();
  });
  overview.addEventListener("pointerdown", onOverview);
  overview.addEventListener("pointermove", onOverview);
  inButton.addEventListener("click", () => zoom(ZOOM_STEP));
  outButton.addEventListener("click", () => zoom(1 / ZOOM_STEP));
  wholeButton.addEventListener("click", toggleWhole);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawAll);
  visualViewport?.addEventListener("resize", drawAll);
  new ResizeObserver(onResize).observe(canvas);
  // Those events may come before the first step is shown.
  aim();

  return {
    /** Shows another step. */
    show(/** @type {Moment} */ next) {
      moment = next;
      if (isAtEnd()) [isPanned, magnification] = [false, 1];
      if (isFollowing || !isPanned) aim();
      pointAt(-1, -1);
      drawAll();
    },
    /** Shows the same step a little further on. */
    advance(/** @type {number} */ progress) {
      moment = { ...moment, progress };
      draw();
    },
    /** @type {Record<string, (() => void) | undefined>} */
    keys: {
      "+": () => zoom(ZOOM_STEP),
      "=": () => zoom(ZOOM_STEP),
      "-": () => zoom(1 / ZOOM_STEP),
      0: toggleWhole,
      "Shift ArrowUp": () => pan(-1, 0),
      "Shift ArrowRight": () => pan(0, 1),
      "Shift ArrowDown": () => pan(1, 0),
      "Shift ArrowLeft": () => pan(0, -1),
    },
  };
})();
