// usage: node subject.js BROWSER CAVE_PAGE BLOCKS_PAGE 2048_PAGE THREE_FALLS_PAGE
// Checks that each step's subject stays in view, and that the controls can be reached and used.
import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { withBrowser } from "./browser.js";

const [browser, cave, blocks, slide, threeFalls] = process.argv.slice(2);

/* global scene, jump, paintSurround: writable, paintMoment */

/** Runs in the page. From now on, `window.boxes` has the cells that each view of the last drawing shows. */
function recordViews() {
  const [paint, context] = [paintSurround, document.querySelector("#board").getContext("2d")];
  const scale = context.scale;
  context.scale = (x, y) => {
    // A drawing starts by scaling a blank canvas.
    if (context.getTransform().isIdentity) window.boxes = [];
    scale.call(context, x, y);
  };
  paintSurround = (surface, box, ...rest) => {
    const { e, f } = surface.context.getTransform();
    const cells = Object.fromEntries(Object.entries(box).map(([side, pixels]) => [side, pixels / surface.size]));
    window.boxes.push({ ...cells, size: surface.size, x: Math.round(e + box.left), y: Math.round(f + box.top) });
    paint(surface, box, ...rest);
  };
}

/** Runs in the page. The steps, at each zoom, whose first `count` spots are not in view or whose views are out of order. */
function lostSubjects(count, presses) {
  const lost = [];
  const holds = (box, spot) => box.top <= spot.top + 0.01 && box.left <= spot.left + 0.01 && box.bottom >= spot.bottom - 0.01 && box.right >= spot.right - 0.01;
  const isSwapped = (a, b) => Math.abs(a.y - b.y) < 1 && a.x < b.x && a.left > b.left + 1;
  for (const zooms of presses) {
    for (let index = 1; index < scene.steps.length; index++) {
      jump(index);
      for (let press = 0; press < zooms && index === 1; press++) document.querySelector("#zoom-in").click();
      const isSeen = scene.steps[index - 1].spots.slice(0, count).every((spot) => window.boxes.some((box) => holds(box, spot)));
      if (!isSeen || window.boxes.some((a) => window.boxes.some((b) => isSwapped(a, b)))) lost.push(`step ${index} after ${zooms} more zooms`);
    }
  }
  return lost;
}

/** Runs in the page. The names that are written on the board, each with whether all of it can be seen. */
function namesInView() {
  const [context, names] = [document.querySelector("#board").getContext("2d"), []];
  context.fillText = function (text, x) {
    const { left, right, size } = window.boxes.at(-1) ?? {};
    const half = this.measureText(text).width / 2;
    if (/^600/.test(this.font)) names.push(x - half >= left * size - 1 && x + half <= right * size + 1);
  };
  document.querySelector("#board").dispatchEvent(new PointerEvent("pointerleave"));
  delete context.fillText;
  return names;
}

/** Runs in the page. Of the things that `selector` finds, those that are off the screen, cut or covered. */
function outOfReach(selector) {
  const isInReach = (item) => {
    const { top, left, bottom, right, width, height } = item.getBoundingClientRect();
    const isOnTop = [top + 3, bottom - 3].every((y) => item.contains(document.elementFromPoint(left + width / 2, y)));
    const isWhole = item.scrollHeight <= item.clientHeight + 1;
    return !height || (top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && isOnTop && isWhole);
  };
  return [...document.querySelectorAll(selector)].filter((item) => !isInReach(item)).map((item) => item.id || item.textContent);
}

/** Runs in the page. Goes to the first step whose caption matches `pattern`, and returns its legend. */
function goToStepLike(pattern) {
  jump(1 + scene.steps.findIndex((step) => step.caption.match(pattern)));
  return [...document.querySelectorAll("#legend li")].map((item) => item.textContent);
}

/** Runs in the page. The colour at these points of a gap's cell, whether or not a piece fills it. */
function gapColours(kind, points) {
  const context = Object.assign(document.createElement("canvas"), { width: 40, height: 40 }).getContext("2d");
  const colour = (name) => ({ ink: "#000000", ground: "#ffffff" })[name] ?? "#0000ff";
  const after = ["blocker", "gap"].slice(kind ? 0 : 1).map((mark) => ({ mark, cells: [0] }));
  const shown = { top: 0, left: 0, bottom: 1, right: 1 };
  paintMoment({ context, colour, size: 40, shown, labelled: shown }, { step: { before: [], ghosts: [], lines: [], spots: [], after }, after: [kind], progress: 1 });
  return points.map(([x, y]) => context.getImageData(x, y, 1, 1).data.join());
}

await withBrowser(browser, async (page) => {
  const open = async (...where) => {
    await page.open(...where);
    await page.reduceMotion();
    await page.run(recordViews);
  };
  const value = (selector, name) => page.run((selector, name) => document.querySelector(selector)[name], selector, name);
  const boxes = () => page.run(() => window.boxes);

  for (const [file, width, height] of [[cave, 1280, 800], [cave, 390, 720], [blocks, 667, 375], [slide, 390, 720]]) {
    await open(file, width, height);
    assert.deepEqual(await page.run(lostSubjects, 1, [0, 1, 2, 9]), [], `${file} at ${width}`);
  }
  await open(blocks, 390, 720);
  assert.deepEqual(await page.run(lostSubjects, 2, [0, 2]), [], "a block and what covers it are both in view");

  for (const [width, height] of [[1366, 650], [390, 664]]) {
    await open(slide, width, height);
    await page.press(Key.END);
    for (const key of ["", "+"]) {
      await page.press(key);
      const [[box], answer] = [await boxes(), await page.run(() => scene.answer)];
      assert.ok(box.top <= answer.top && box.left <= answer.left && box.bottom >= answer.bottom && box.right >= answer.right, "the answer is in view");
      assert.ok((await page.run(namesInView)).length > 0 && box.size >= 24, "it can be read");
    }
    await page.screenshot(`answer-${width}`);
  }

  await open(blocks, 667, 375);
  assert.ok((await value("#slider", "offsetWidth")) >= (await page.run(() => scene.steps.length)), "the slider can pick each step");

  await open(threeFalls, 1280, 800);
  assert.deepEqual(await page.run(lostSubjects, 4, [0]), [], "the hit and three landings are all in view");
  assert.ok((await page.run(goToStepLike, "(A cluster.*){3}")).includes("how far it fell"));
  await page.screenshot("three-falls");

  await open(cave, 1280, 800, "#step-40");
  await page.click("#zoom-in");
  await page.click("#next");
  await page.screenshot("zoomed");
  await page.click("#whole");
  for (let press = 0; press < 3; press++) await page.click("#zoom-in");
  await page.drag({ x: 300, y: 300 }, 60);
  const panned = await boxes();
  await page.click("#next");
  assert.deepEqual(await boxes(), panned, "with the whole board on, a pan is kept");
  await page.press(Key.END);
  assert.deepEqual((await boxes()).map(({ top, left, bottom, right }) => [top, left, bottom, right].map(Math.round)), [[0, 0, 100, 100]]);
  assert.deepEqual([await page.text("#legend"), await value("#next", "ariaDisabled"), await value("#zoom-out", "ariaDisabled")], ["", "true", "true"]);
  await page.screenshot("end");

  await open(blocks, 1280, 800, "#step-1");
  const swatches = await page.run(() => [...document.querySelectorAll("#legend canvas")].map((it) => it.toDataURL()));
  assert.deepEqual([swatches.length, new Set(swatches).size], [3, 3], "each sign of the legend is drawn");
  assert.ok((await page.run(goToStepLike, "block \\d+ covers")).includes("its gap"));
  await page.run(goToStepLike, "fills its gap");
  await page.screenshot("filled-gap");
  const points = [[20, 20], [14, 14]];
  assert.deepEqual(await page.run(gapColours, 1, points), await page.run(gapColours, 0, points), "a filled gap has its +");
  const linked = await page.run(() => 1 + scene.steps.findIndex((step) => step.lines.some((line) => line.kind === "link")));
  await page.run((step) => jump(step), linked);
  assert.match(await page.text("#legend"), /what it covers/);

  await open(slide, 390, 720);
  assert.ok((await page.run(goToStepLike, "leads? to the answer,? .*makes")).includes("its two tiles were here"));
  await page.screenshot("merge");
  await page.drag({ x: 150, y: 100 }, 13);
  const names = await page.run(namesInView);
  assert.ok(names.length > 10 && names.every(Boolean), "no name is cut");

  for (const [width, height] of [[844, 390], [667, 375], [320, 568]]) {
    for (const [file, pattern] of [[cave, "onto the mineral"], [slide, "leads? to the answer,? .*makes"]]) {
      await open(file, width, height);
      await page.run(goToStepLike, pattern);
      await page.screenshot(`phone-${width}-${file === cave ? "cave" : "2048"}`);
      assert.deepEqual(await page.run(outOfReach, "#legend li, #caption, #tools button, #controls button, #number"), [], `at ${width}`);
    }
  }
  const sizes = await page.run(() => [...document.querySelectorAll("#tools button:not([hidden])")].flatMap((it) => [it.offsetWidth, it.offsetHeight]));
  assert.ok(sizes.every((size) => size >= 44), "a finger can hit each button");

  await open(blocks, 1280, 800);
  await page.click("#play");
  await page.click("#number");
  assert.equal(await page.text("#play"), "Play", "to type a step stops the play");
  await page.press(`40${Key.ENTER}+`);
  assert.deepEqual([await value("#number", "value"), await page.run(() => document.activeElement.id)], ["40", "slider"]);
  assert.equal(await value("[aria-current]", "hash"), "#step-40");
  assert.equal(await page.run(() => getComputedStyle(document.querySelector("[aria-current]"), "::before").content), '"40"');
  await page.click("[aria-current]");
  await page.press(Key.ARROW_DOWN.repeat(30));
  assert.equal(await page.run(() => document.activeElement.hash), "#step-70");
  assert.deepEqual(await page.run(outOfReach, ":focus, #keys"), []);
  await page.screenshot("keyboard");
  await page.press(Key.TAB);
  assert.equal(await page.run(() => document.activeElement.tagName), "SUMMARY", "one Tab passes the list");
  await page.click("#play");
  await page.click("[aria-current]");
  assert.equal(await page.text("#play"), "Play", "a click on the current step stops the play");
});
