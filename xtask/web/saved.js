// usage: node saved.js BROWSER [CASE TEXT]...
// Checks the page of each saved CASE, which is a path less its extension, and that it shows TEXT.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { withBrowser } from "./browser.js";

const [browser, ...pairs] = process.argv.slice(2);

async function check(page, stem, text) {
  const value = (selector, name) => page.run((selector, name) => document.querySelector(selector)[name], selector, name);
  for (const [width, height] of [[390, 720], [1280, 800]]) {
    await page.open(`${stem}.html`, width, height);
    await page.screenshot(`${basename(stem)}-${width}`);
    assert.ok(await page.run(() => document.documentElement.scrollWidth <= innerWidth), "it fits the screen");
  }
  const shown = await value("#case", "innerText");
  assert.ok(shown.includes(text) && shown.includes(basename(stem).replace("-1", ".py")), shown);
  assert.equal(await value("#zoom-in", "ariaDisabled"), "true");
  assert.ok(await page.run(() => document.querySelector("#first-board").getContext("2d").getImageData(2, 2, 1, 1).data[3] > 0));

  await page.click("#copy");
  await page.until(async () => (await page.text("#copy")) === "Copied", "the copy");
  await page.run(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.paste();
  assert.equal(await value("textarea", "value"), readFileSync(`${stem}.in`, "utf8"));

  await page.click("[aria-current]");
  assert.ok(await value("#case", "hidden"), "a click on the current step shows it");
  await page.assertNoErrorsOrRequests();
}

await withBrowser(browser, async (page) => {
  while (pairs.length) await check(page, ...pairs.splice(0, 2));
});
