// usage: node saved.js BROWSER [CASE TEXT]...
// Checks the page of each saved CASE, which is a path less its extension, and that it shows TEXT.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Key } from "selenium-webdriver";
import { withBrowser } from "./browser.js";

const [browser, ...pairs] = process.argv.slice(2);

/** Runs in the page. Whether each of the first three texts starts on the screen, and whether anything scrolls by itself. */
function layout() {
  const tops = [...document.querySelectorAll("#preface > .row section")].map((it) => it.getBoundingClientRect().top);
  const scrolls = (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1;
  return {
    inSight: tops.every((top) => top + 50 < innerHeight),
    scrolls: [...document.querySelectorAll("#preface, #preface pre")].some(scrolls) || document.documentElement.scrollWidth > innerWidth,
  };
}

/** Runs in the page. How bright the board is on average, from 0 to 255. */
function brightness() {
  const board = document.querySelector("#board");
  const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
  const greens = data.filter((_, index) => index % 4 === 1 && data[index + 2] === 255);
  return greens.reduce((sum, green) => sum + green, 0) / greens.length;
}

async function check(page, stem, text) {
  const value = (selector, name) => page.run((selector, name) => document.querySelector(selector)[name], selector, name);
  for (const [width, height] of [[390, 664], [750, 342], [1366, 650]]) {
    await page.open(`${stem}.html`, width, height);
    await page.screenshot(`${basename(stem)}-${width}`);
    assert.deepEqual(await page.run(layout), { inSight: true, scrolls: false }, `${stem} at ${width}`);
  }
  const shown = await value("#preface", "innerText");
  assert.ok(shown.includes(text) && shown.includes(` ${basename(stem).replace("-1", ".py")}:`) && !shown.includes("solutions/"), shown);

  await page.press(Key.PAGE_DOWN);
  await page.until(() => page.run(() => scrollY > 0), "Page Down scrolls");
  assert.equal(await value("#number", "value"), "0");

  const light = await page.run(brightness);
  await page.setTheme("dark");
  await page.until(async () => (await page.run(brightness)) !== light, "a board in other colours");
  const switched = await page.run(brightness);
  await page.open(`${stem}.html`, 1366, 650);
  assert.equal(switched, await page.run(brightness), "as dark as a page that was loaded so");
  await page.setTheme("light");

  await page.open(`${stem}.html`, 1366, 650);
  await page.click("#copy");
  await page.until(async () => (await page.text("#copy")) === "Copied", "the copy");
  await page.run(() => Object.assign(document.body.appendChild(document.createElement("textarea")), { id: "pasted" }).focus());
  await page.paste();
  assert.equal(await value("#pasted", "value"), readFileSync(`${stem}.in`, "utf8"));
}

await withBrowser(browser, async (page) => {
  while (pairs.length) await check(page, ...pairs.splice(0, 2));
});
