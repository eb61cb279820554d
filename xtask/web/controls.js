// usage: node controls.js BROWSER [PAGE LAST_BOARD]...
// Works every control of replay pages that have three or more steps.
import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { withBrowser } from "./browser.js";

const [browser, ...pairs] = process.argv.slice(2);

async function check(page, file, lastBoard) {
  await page.open(file, 1280, 800);
  const last = await page.run(() => document.querySelectorAll("#steps a").length - 1);
  const picture = () => page.run(() => document.querySelector("#board").toDataURL());
  const isAt = async (step) => {
    await page.until(async () => (await page.run(() => document.querySelector("#number").value)) === `${step}`, `step ${step}`);
    const shown = await page.run(() => [document.querySelector("#slider").value, document.querySelector("[aria-current]").hash]);
    assert.deepEqual(shown, [`${step}`, `#step-${step}`]);
    assert.ok((await page.text("#caption")).startsWith(await page.text("[aria-current]")));
  };
  const assertIsLastBoard = async () => {
    const lines = (await page.text("#text")).split("\n");
    assert.equal(new Set(lines.map((line) => line.length)).size, 1, "the columns line up");
    const rows = lines.filter((line) => /^ *\d/.test(line)).map((line) => line.split("|")[1].trim().split(/ +/));
    assert.equal(rows.map((row) => row.join(" ")).join("\n"), lastBoard);
  };

  await isAt(0);
  await page.click("#play");
  assert.equal(await page.text("#play"), "Pause");
  await isAt(last);
  await page.until(async () => (await page.text("#play")) === "Play", "the end of the last step");
  await assertIsLastBoard();
  const played = await picture();

  await page.reduceMotion();
  const { ARROW_LEFT: left, ARROW_RIGHT: right, HOME: home } = Key;
  for (const [key, step] of [[right, last], [left, last - 1], [home, 0], [left, 0], [right, 1]]) {
    await page.press(key);
    await isAt(step);
  }
  assert.notEqual(await picture(), played);
  await page.click("#next");
  await isAt(2);
  await page.click("#back");
  await isAt(1);
  await page.run((value) => Object.assign(document.querySelector("#slider"), { value }).dispatchEvent(new Event("input")), last - 1);
  await isAt(last - 1);
  await page.press(right);
  assert.ok((await picture()) === played, "with reduced motion, a step is there at once");
  await page.click("#steps li:nth-child(3) a");
  await isAt(2);
  assert.equal(await page.run(() => location.hash), "#step-2");

  await page.open(file, 340, 640, "#step-2");
  await isAt(2);
  await page.press(Key.END);
  await isAt(last);
  await assertIsLastBoard();
  assert.ok(await page.run(() => document.documentElement.scrollWidth <= innerWidth), "it fits a phone");
}

await withBrowser(browser, async (page) => {
  while (pairs.length) await check(page, ...pairs.splice(0, 2));
});
