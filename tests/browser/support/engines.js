// The least that is needed to drive each engine: open, run a script, click, and take a picture.
// Playwright's own builds of Firefox and WebKit are not always to be had, so the system's are used.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "./chromium.js";
import { freePort } from "./free-port.js";

async function withPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 1000 });
  let scope = page;
  return {
    async open(url) {
      scope = page;
      await page.goto(url);
    },
    reload: () => page.reload(),
    async enterFrame() {
      scope = await page.waitForFrame((frame) => frame.url().includes("embed=on"));
    },
    run: (code) => scope.evaluate(code),
    async click(selector) {
      // A frame from another site gets no pointer until it has been drawn where it now is.
      await expect(async () => {
        await scope.hover(selector);
        expect(await scope.$eval(selector, (element) => element.matches(":hover"))).toBe(true);
      }).toPass({ timeout: 30_000 });
      await scope.click(selector);
    },
    photograph: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

async function withWebDriver(program) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1200x24", program, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let base = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(base + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", { width: 1000, height: 1100 });
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  const find = (selector) => send("/element", { using: "css selector", value: selector });
  return {
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    enterFrame: () =>
      expect(async () => {
        const script = `return document.querySelector("going-to-boston").shadowRoot.querySelector("iframe[src]")`;
        const id = await send("/execute/sync", { script, args: [] });
        expect(id).not.toBeNull();
        await send("/frame", { id });
      }).toPass(),
    run: (code) => send("/execute/sync", { script: `return ${code}`, args: [] }),
    click: async (selector) => send(`/element/${Object.values(await find(selector))[0]}/click`, {}),
    photograph: async (path) => writeFileSync(path, Buffer.from(await send("/screenshot"), "base64")),
    close: () => send("", undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

const { BOSTON_FIREFOX, BOSTON_WEBKIT_DRIVER } = process.env;
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Each engine's launcher, or nothing where it is not installed. */
export const ENGINES = {
  Chromium: () => withPuppeteer({ ...chromiumOptions, args: [...chromiumOptions.args, ...asRoot] }),
  Firefox: BOSTON_FIREFOX && (() => withPuppeteer({ browser: "firefox", executablePath: BOSTON_FIREFOX })),
  WebKit: BOSTON_WEBKIT_DRIVER && (() => withWebDriver(BOSTON_WEBKIT_DRIVER)),
};
