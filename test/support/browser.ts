import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { payloadOf } from "../../src/formats/link.ts";
import { parse } from "../../src/index.ts";
import { BIN } from "./command.ts";

/** The shell is Chromium without its windows, and runs these tests in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

export async function startServer(...args) {
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--host", "127.0.0.1", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(child.stdout, "data");
  return { address: `${line}`.match(/http:\S+/)[0], stop: () => child.kill() };
}

/** Tests that get `open`, which gives a page of the served site with storage of its own. */
export function describeInBrowser(title, define) {
  if (!executablePath) {
    const cause = "No Chromium was found on PATH. Install it, or set CHROMIUM to its program.";
    if (process.env.REQUIRE_CHROMIUM) throw new Error(cause);
    process.stderr.write(`SKIPPED: the browser tests "${title}". ${cause}\n`);
  }
  describe.skipIf(!executablePath)(title, () => {
    const site = {};
    beforeAll(async () => {
      [site.browser, site.server] = await Promise.all([
        chromium.launch({ executablePath, args: FLAGS }),
        startServer(),
      ]);
    }, 120_000);
    afterAll(async () => {
      site.server?.stop();
      await site.browser?.close();
    }, 60_000);
    define(async (fragment = "", { address = site.server.address, ...options } = {}) => {
      const context = await site.browser.newContext({
        viewport: { width: 1200, height: 900 },
        serviceWorkers: "block",
        ...options,
      });
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().message));
      const page = await context.newPage();
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      await page.goto(address + fragment);
      return page;
    });
  });
}

export const playLink = (puzzle) => `#/play/${payloadOf(puzzle, { withAnswer: true })}`;
export const linkTo = (file) => playLink(parse(JSON.stringify(file))[0]);
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } };

/** Another tab of the same browser, by default at the same address. */
export async function secondTab(page, fragment = new URL(page.url()).hash) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(fragment, page.url()).href);
  return tab;
}

/** A way to send touches, each with the pixels of all fingers. */
export async function touches(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...pixels) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: pixels.map(([x, y], id) => ({ x, y, id })) });
}

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let [size, i] = [1 << 22, 0]; size > 1; i++) {
      try {
        localStorage.setItem(`filler${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

export async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).first().click(),
  ]);
  return readFileSync(await download.path());
}

export const chooseFile = (page, label, content, name = "mine.yaml") =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** The texts on the grid, less the numbers of its rows and columns. */
export const textsOn = (page, tone) =>
  page.getByRole("application").first().locator(`text[fill="var(--${tone})"]:not([font-size="11"])`).allTextContents();

/** How many pieces the paths of one look have. */
export const piecesOn = (page, look, board = 0) =>
  page
    .getByRole("application")
    .nth(board)
    .locator(`path${look}`)
    .evaluateAll((paths) => paths.flatMap((path) => path.getAttribute("d").match(/M/g)).length);
export const SHADED = '[fill="var(--shade)"]';
export const DRAWN = '[stroke="var(--answer)"]';

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** Waits for a text. Letter case counts. */
export const sees = (page, text) =>
  page
    .getByText(typeof text === "string" ? new RegExp(text.replace(/[.?]/g, "\\$&")) : text)
    .first()
    .waitFor();

export const follow = (page, name) => page.getByRole("link", { name }).first().click();

export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** A hand that works on one copy of the grid. Places are [row, column] in cells from its top left corner. */
export async function handOn(page, { panel = 0, board = 0 } = {}) {
  const group = page.getByRole("application").nth(board).locator(`[data-group="${panel}"]`);
  let matrix = {};
  const look = async () => {
    await group.scrollIntoViewIfNeeded();
    matrix = await group.evaluate((element) => {
      const { a, e, f } = element.getScreenCTM();
      return { cell: 40 * a, left: e, top: f };
    });
  };
  await look();
  const pixel = ([row, column]) => [matrix.left + matrix.cell * column, matrix.top + matrix.cell * row];
  return {
    look,
    pixel,
    tap: (place, button = "left") => page.mouse.click(...pixel(place), { button }),
    async drag(places, button = "left") {
      await page.mouse.move(...pixel(places[0]));
      await page.mouse.down({ button });
      for (const place of places.slice(1)) await page.mouse.move(...pixel(place));
      await page.mouse.up({ button });
    },
  };
}

/** The place of a cell's middle, such as r1c1, or of a dot, such as 0,0. */
export function placeOf(name) {
  const numbers = name.match(/\d+/g).map(Number);
  return name.includes(",") ? numbers : numbers.map((number) => number - 0.5);
}

export const places = (names) => names.split(" ").map(placeOf);

/** One stroke through some places, such as "r1c1 r1c3". */
export const dragOver = async (page, names) => (await handOn(page)).drag(places(names));

/** Taps a place, such as r1c1, and types there. */
export async function typeAt(page, place, text, options) {
  await (await handOn(page, options)).tap(typeof place === "string" ? placeOf(place) : place);
  await page.keyboard.type(text);
}

/** The marks that the page has saved for the one puzzle played in it. */
export const savedSheet = (page) =>
  page.evaluate(
    () => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes("/play/"))?.[1] ?? "{}").sheet,
  );
