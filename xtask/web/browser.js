// Opens a replay page in Chromium, Firefox or WebKit, each through its own WebDriver server.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { By, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { Command } from "selenium-webdriver/lib/command.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Each browser's server, and the capabilities to ask it for. */
const BROWSERS = {
  chromium: ["chromedriver", { "goog:chromeOptions": { args: ["--headless", "--no-sandbox"] } }],
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", {}],
};

/** This goes before the page's own scripts, so that an error as they load is seen too. */
const ERROR_TRAP = `<script>
  window.errors = [];
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => window.errors.push(\`\${event.message ?? event.reason}\`));
</script>`;

/** Runs `test` with a page object for the browser called `name`, and then closes the browser. Any error of a script fails it. */
export async function withBrowser(name, test) {
  const [server, capabilities] = BROWSERS[name];
  const port = await findFreePort();
  const service = new DriverService(server, { hostname: "127.0.0.1", port, args: [`--port=${port}`] });
  const executor = new Executor(new HttpClient(await service.start()));
  executor.defineCommand("cdp", "POST", "/session/:sessionId/goog/cdp/execute");
  const driver = WebDriver.createSession(executor, capabilities);
  try {
    await driver.manage().window().setRect({ width: 1400, height: 1000 });
    const page = pageIn(driver);
    await test(page);
    await page.assertNoErrorsOrRequests();
  } finally {
    await driver.quit().finally(() => service.kill());
  }
}

function pageIn(driver) {
  /** Calls `code` in the page, where it sees the page's globals. */
  const run = (code, ...values) => driver.executeScript("return window.eval(arguments[0])", `(${code})(...${JSON.stringify(values)})`);
  const find = (selector) => driver.findElement(By.css(selector));
  return {
    run,
    click: (selector) => find(selector).click(),
    press: (key) => driver.actions().sendKeys(key).perform(),
    text: (selector) => run((selector) => document.querySelector(selector).textContent, selector),
    /** Presses Ctrl-V. */
    paste: () => driver.actions().keyDown(Key.CONTROL).sendKeys("v").keyUp(Key.CONTROL).perform(),
    /** Saves a picture of the window, if the variable SCREENSHOTS names a folder for that. */
    async screenshot(name) {
      if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, await driver.takeScreenshot(), "base64");
    },
    until: (condition, message) => driver.wait(condition, 30_000, message, 50),

    /** Not every browser's window can be as narrow as a phone, so the page is opened in a frame. */
    async open(file, width, height, hash = "") {
      await this.assertNoErrorsOrRequests();
      const [holder, trapped] = [`${file}.holder.html`, `${file}.trapped.html`];
      writeFileSync(trapped, readFileSync(file, "utf8").replace("<style>", (style) => ERROR_TRAP + style));
      const style = `width: ${width}px; height: ${height}px; border: 0`;
      writeFileSync(holder, `<body style="margin: 0"><iframe allow="clipboard-write *" style="${style}" src="${pathToFileURL(trapped).href}${hash}"></iframe>`);
      await driver.get("about:blank");
      await driver.get(pathToFileURL(holder).href);
      await driver.switchTo().frame(0);
      await this.click("h2, h1");
    },

    /** Presses the mouse at a point of the board's canvas, drags it by `right` pixels, and lets go. */
    async drag({ x, y }, right = 0) {
      const corner = await run(() => document.querySelector("#board").getBoundingClientRect().toJSON());
      const to = (more) => ({ x: Math.round(corner.x + x + more), y: Math.round(corner.y + y), duration: 0 });
      await driver.actions().move(to(0)).press().move(to(right)).release().perform();
    },

    /** Switches the system's theme. Only Chromium can. */
    setTheme: (value) => driver.execute(new Command("cdp").setParameters({ cmd: "Emulation.setEmulatedMedia", params: { features: [{ name: "prefers-color-scheme", value }] } })),

    /** Takes the reader to have asked for reduced motion. Not every driver can set that. */
    reduceMotion: () => run("() => void Object.defineProperty(reducedMotion, 'matches', { value: true })"),

    async assertNoErrorsOrRequests() {
      assert.deepEqual(await run(() => window.errors?.concat(performance.getEntriesByType("resource").map((it) => it.name)) ?? []), []);
    },
  };
}
