// usage: node drive.js PAGE LAST_BOARD
// Works every control of a replay page of three or more steps. CHROMIUM names the browser.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [file, lastBoard] = process.argv.slice(2);
const address = pathToFileURL(file).href;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage();
const complaints = [];
page.on("console", (message) => complaints.push(message.text()));
page.on("pageerror", (error) => complaints.push(error.message));
page.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));

const picture = () => page.locator("#board").evaluate((canvas) => canvas.toDataURL());
await page.goto(address);
const last = (await page.locator("#steps a").count()) - 1;

async function isAt(step) {
  await page.locator("#count").getByText(`${step} / ${last}`, { exact: true }).waitFor();
  assert.equal(await page.inputValue("#slider"), `${step}`);
  assert.equal(await page.getAttribute("#steps [aria-current]", "href"), `#step-${step}`);
  assert.ok((await page.textContent("#caption")).startsWith(await page.textContent("#steps [aria-current]")));
}

await isAt(0);
await page.click("#play");
await page.locator("#play", { hasText: "Pause" }).waitFor();
await isAt(last);
await page.locator("#play", { hasText: "Play" }).waitFor();
assert.equal(await page.textContent("#text"), lastBoard);
const played = await picture();

await page.emulateMedia({ reducedMotion: "reduce" });
for (const [key, step] of [["ArrowRight", last], ["ArrowLeft", last - 1], ["Home", 0], ["ArrowLeft", 0], ["ArrowRight", 1]]) {
  await page.keyboard.press(key);
  await isAt(step);
}
assert.notEqual(await picture(), played);
await page.click("#next");
await isAt(2);
await page.click("#back");
await isAt(1);
await page.locator("#slider").fill(`${last - 1}`);
await isAt(last - 1);
await page.keyboard.press("ArrowRight");
assert.equal(await picture(), played, "with reduced motion, a step is there at once");
await page.locator("#steps a").nth(2).click();
await isAt(2);

assert.equal(page.url(), `${address}#step-2`);
await page.reload();
await isAt(2);
await page.keyboard.press("End");
await isAt(last);
assert.equal(await page.textContent("#text"), lastBoard);

await page.setViewportSize({ width: 340, height: 640 });
assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it fits a phone");
assert.deepEqual(complaints, []);
await browser.close();
