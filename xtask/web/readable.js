// usage: node readable.js BROWSER CAVE_PAGE BLOCKS_PAGE 2048_PAGE
// Checks, from the pixels and the text that are drawn, that the largest legal boards can be read.
import assert from "node:assert/strict";
import { withBrowser } from "./browser.js";

const [browser, cave, blocks, slide] = process.argv.slice(2);
const SCREENS = [[1280, 800], [1366, 650], [390, 720]];
const [LEAST_FONT, LEAST_MARK] = [11, 8];

/** Runs in the page. Goes to `step` if one is given, and describes what the reader sees. */
function look(step) {
  const board = document.querySelector("#board");
  if (step) Object.assign(document.querySelector("#slider"), { value: step }).dispatchEvent(new Event("input"));
  const [context, texts] = [board.getContext("2d"), []];
  context.fillText = function (text, x, y) {
    const at = this.getTransform().transformPoint({ x, y });
    const isInSight = at.x > 0 && at.x < board.width && at.y > 0 && at.y < board.height;
    if (isInSight) texts.push({ text, font: parseFloat(/[\d.]+px/.exec(this.font)), isName: /^600/.test(this.font) });
  };
  board.dispatchEvent(new PointerEvent("pointerleave"));
  delete context.fillText;
  board.dispatchEvent(new PointerEvent("pointerleave"));

  const { data } = context.getImageData(0, 0, board.width, board.height);
  /** The length and the middle of the longest row of pixels in the colour of `mark`. */
  const widestRun = (mark) => {
    const wanted = parseInt(getComputedStyle(board).getPropertyValue(`--${mark}`).trim().slice(1), 16);
    const has = (pixel) => data[4 * pixel + 3] === 255 && (data[4 * pixel] << 16) + (data[4 * pixel + 1] << 8) + data[4 * pixel + 2] === wanted;
    let [best, length] = [{ length: 0 }, 0];
    for (let pixel = 0; 4 * pixel < data.length; pixel++) {
      length = has(pixel) ? length + 1 : 0;
      if (length > best.length) best = { length, x: (pixel % board.width) - length / 2, y: Math.floor(pixel / board.width) };
    }
    return best;
  };
  const boxes = ["#board", "#caption", "#controls"].map((selector) => document.querySelector(selector).getBoundingClientRect());
  return {
    caption: document.querySelector("#caption").textContent,
    legend: [...document.querySelectorAll("#legend li")].map((item) => item.textContent),
    names: texts.filter((it) => it.isName),
    rulers: texts.filter((it) => !it.isName).map((it) => it.text),
    marks: Object.fromEntries(["target", "moved", "blocker"].map((mark) => [mark, widestRun(mark)])),
    layout: boxes.map(({ top, bottom }) => [top, bottom]),
    fits: boxes.every((box) => box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth),
    isSharp: Math.abs(board.width - board.clientWidth * devicePixelRatio) < 1,
  };
}

/** Runs in the page. The steps whose captions match: the first, the last, and a few between. */
function stepsLike(pattern) {
  const all = [...document.querySelectorAll("#steps a")].flatMap((link, step) => (link.textContent.match(pattern) ? [step] : []));
  return [0, 0.3, 0.6, 1].map((share) => all[Math.round(share * (all.length - 1))]);
}

/** Runs in the page. The contrast of each pair of colours that meet, in the light and the dark theme. */
function contrasts(pairs) {
  const [light, media] = document.styleSheets[0].cssRules;
  return [light, media.cssRules[0]].flatMap((theme) => {
    const luminance = (name) => {
      const hex = (theme.style.getPropertyValue(`--${name}`) || light.style.getPropertyValue(`--${name}`)).trim();
      const linear = hex.match(/\w\w/g).map((byte) => ((parseInt(byte, 16) / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
    };
    return pairs.map((pair) => pair.map(luminance)).map(([a, b]) => Math.max(a / b, b / a));
  });
}

/** Hands `check` what is seen at some of the steps that match `pattern`, on each screen. */
async function follow(page, file, pattern, check) {
  for (const screen of SCREENS) {
    await page.open(file, ...screen);
    await page.reduceMotion();
    const start = await page.run(look);
    for (const step of await page.run(stepsLike, pattern)) {
      assert.ok(step, `no step matches ${pattern}`);
      const seen = await page.run(look, step);
      const context = `${screen.join("x")}, step ${step}: ${seen.caption}`;
      assert.ok(seen.fits && seen.isSharp, `the board, the caption and the controls are in view at ${context}`);
      assert.deepEqual(seen.layout, start.layout, `nothing jumps at ${context}`);
      assert.ok(seen.names.every((name) => name.font >= LEAST_FONT), `every name can be read at ${context}`);
      assert.ok(seen.rulers.length >= 4, `rows and columns are numbered at ${context}`);
      await check(seen, context);
    }
  }
}

await withBrowser(browser, async (page) => {
  await follow(page, cave, "onto the mineral", async ({ caption, marks, legend }, context) => {
    assert.ok(marks.moved.length >= LEAST_MARK && marks.blocker.length >= LEAST_MARK, context);
    assert.ok(legend.includes("stops the fall"), context);
    await page.drag(marks.blocker);
    const [cell] = /row \d+, column \d+/.exec(await page.text("#pointed")) ?? ["no cell"];
    assert.ok(caption.includes(`onto the mineral at ${cell}.`), `${cell} is marked at ${context}`);
  });
  await follow(page, cave, "Nothing falls", ({ marks, legend }, context) => {
    assert.ok(marks.target.length >= LEAST_MARK, context);
    assert.deepEqual([marks.moved.length, marks.blocker.length, legend], [0, 0, ["the stick", "is hit"]], context);
  });
  await follow(page, blocks, "block \\d+ covers", ({ caption, marks, names }, context) => {
    for (const [, id] of caption.matchAll(/lock (\d+) /g)) assert.ok(names.some((name) => name.text === id), `${id} at ${context}`);
    assert.ok(marks.target.length >= 2 * LEAST_MARK && marks.blocker.length >= 2 * LEAST_MARK, context);
  });
  await follow(page, slide, "leads? to the answer,? .*makes", ({ caption, marks, names }, context) => {
    assert.ok(names.some((name) => caption.includes(`makes ${name.text},`)), context);
    assert.ok(marks.target.length >= 2 * LEAST_MARK, context);
  });

  await page.open(blocks, 390, 720, "#step-150");
  const followed = await page.run(look);
  await page.click("#zoom-in");
  const zoomed = await page.run(look);
  assert.ok(zoomed.names[0].font > 1.3 * followed.names[0].font && zoomed.isSharp, "zooming in enlarges the names");
  await page.drag({ x: 200, y: 80 }, zoomed.rulers.includes("50") ? 100 : -100);
  assert.notDeepEqual((await page.run(look)).rulers, zoomed.rulers, "dragging pans");
  await page.click("#whole");
  assert.equal((await page.run(look)).rulers.filter((number) => number === "50").length, 2, "the last row and column are in view");

  await page.open(cave, 1280, 800);
  await page.click("#skip");
  await page.click("#next");
  await page.click("#next");
  assert.equal(await page.run(() => location.hash), await page.run(() => document.querySelectorAll("#steps a:not(.quiet)")[2].hash));

  // WCAG AA asks for 4.5 for text, and 3 for shapes.
  const text = [["ink", "ground"], ["faint", "page"], ["page", "accent"], ["page", "target"], ["page", "blocker"], ["on-moved", "moved"]];
  const shapes = ["piece", "target", "blocker"].map((name) => [name, "ground"]);
  assert.ok((await page.run(contrasts, text)).every((ratio) => ratio >= 4.5));
  assert.ok((await page.run(contrasts, shapes)).every((ratio) => ratio >= 3));
});
