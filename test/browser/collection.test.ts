import { readFileSync } from "node:fs";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import {
  describeInBrowser,
  follow,
  handOn,
  linkTo,
  PHONE,
  piecesOn,
  placeOf,
  press,
  SHADED,
  secondTab,
  sees,
  seriousFindings,
} from "../support/browser.ts";
import { collectionText, OTHER, SAMPLE } from "../support/collection.ts";
import { folderWith, gridwright } from "../support/command.ts";
import { contestFile, openNow, serveContest } from "../support/contest.ts";
import { masyuAs } from "../support/twists.ts";

/** Writes a site, and serves it from a folder of a host that knows nothing of it. */
async function hosted(...args) {
  const root = folderWith({});
  expect(gridwright(["site", ...args, "-o", join(root, "my/puzzles")])).toMatchObject({ status: 0, stderr: "" });
  const app = fastify({ forceCloseConnections: true }).register(fastifyStatic, { root });
  onTestFinished(() => app.close());
  const address = `${await app.listen({ host: "127.0.0.1", port: 0 })}/my/puzzles/`;
  return { address, data: JSON.parse(readFileSync(join(root, "my/puzzles/collection.json"), "utf8")) };
}

const MARKDOWN = "**Bold** <img src=x> [out](https://example.com/) [bad](javascript:alert(1))\n\n- a\n  - b";

async function expectFormatted(page) {
  const passage = page.locator(".passage").first();
  expect(await passage.locator("strong, li li").first().textContent()).toBe("Bold");
  expect(await passage.locator("li li").textContent()).toBe("b");
  expect(await passage.locator("a").getAttribute("href")).toBe("https://example.com/");
  expect(await passage.textContent()).toContain("<img src=x> out [bad](javascript:alert(1))");
}

describeInBrowser("a collection's site", (open) => {
  test("is played on a phone, and keeps the progress for a second tab and for a QR code", async () => {
    const { address, data } = await hosted(SAMPLE);
    const page = await open("", { address, ...PHONE });
    await follow(page, /Crosshairs/);
    await follow(page, /^Puzzle 1/);
    await sees(page, "its row and its column together");
    expect(await page.getByRole("button", { name: /Replay|Edit/ }).count()).toBe(0);
    const shade = async (tab, cells) => {
      const hand = await handOn(tab);
      for (const cell of cells) await tab.touchscreen.tap(...hand.pixel(placeOf(cell)));
    };
    await shade(page, ["r1c3", "r2c1"]);
    await press(page, "Hint");
    await sees(page, "Look at the highlighted places.");
    const tab = await secondTab(page, linkTo(data.chapters[2].puzzles[0].file));
    await tab.getByRole("heading", { name: "Puzzle 1" }).waitFor();
    await expect.poll(() => piecesOn(tab, SHADED)).toBe(2);
    await shade(tab, ["r2c4", "r4c1", "r4c4", "r5c5"]);
    await follow(tab, "Next puzzle");
    await tab.getByRole("heading", { name: "Puzzle 2" }).waitFor();
    await follow(page, "A Small Sampler");
    await page.reload();
    await sees(page, "1 of 2 solved");
  });

  test("has no page with a serious axe finding, or that scrolls sideways", async () => {
    const page = await open("", { ...(await hosted(SAMPLE)), ...PHONE, colorScheme: "dark" });
    for (const step of [
      () => sees(page, "Contents"),
      () => follow(page, /Nurikabe/),
      () => follow(page, /^Puzzle 4/),
    ]) {
      await step();
      expect(await seriousFindings(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    }
  });

  test("formats prose safely, plays a genre in code, and opens a puzzle that it no longer has", async () => {
    const entry = { genre: "mine", example: "none", puzzles: [{ puzzle: { grid: "b . .\n. . .\n. . b" } }] };
    const cwd = folderWith({
      "c.yaml": collectionText(entry, { introduction: MARKDOWN }),
      "mine.mjs": masyuAs("mine"),
    });
    const { address } = await hosted(join(cwd, "c.yaml"), "--plugin", join(cwd, "mine.mjs"));
    const page = await open("", { address });
    await expectFormatted(page);
    await page.goto(`${address}#/genre/masyu/1`);
    await press(page, "Hint");
    await sees(page, "Look at the highlighted places.");
    await page.goto(`${address}#/genre/masyu/2`);
    await sees(page, "no such page");
    await page.goto(address + linkTo({ genre: "nurikabe", ...OTHER }));
    await page.getByRole("heading", { name: "Nurikabe" }).waitFor();
  });

  test("formats prose as a contest's first page does", async () => {
    const file = contestFile({ ...openNow(), format: 2, introduction: MARKDOWN });
    await expectFormatted(await open("", { address: (await serveContest(["serve", file])).address }));
  });
});
