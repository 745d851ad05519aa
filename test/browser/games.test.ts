import { expect, test } from "vitest";
import {
  describeInBrowser,
  dragOver,
  follow,
  handOn,
  linkTo,
  piecesOn,
  placeOf,
  press,
  SHADED,
  savedSheet,
  secondTab,
  sees,
} from "../support/browser.ts";

// Its solution shades r1c3, r2c1, r2c2 and r2c3.
const NURIKABE = linkTo({ genre: "nurikabe", grid: "2 . .\n. . .\n3 . .", title: "Small one" });
const solve = (page) => dragOver(page, "r2c1 r2c3 r1c3");
const gamesIn = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/play/")));

describeInBrowser("games", (open) => {
  /** A game whose clock runs only when told to. */
  async function timed() {
    const page = await open();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.goto(page.url() + NURIKABE);
    await sees(page, "Rules");
    return page;
  }

  test("tabs follow each other, and undo reaches back past the other's move", async () => {
    const older = await open(NURIKABE);
    await dragOver(older, "r2c1");
    const [newer, gallery] = [await secondTab(older), await secondTab(older, "#/")];
    await sees(gallery, "1 in progress");
    await dragOver(newer, "r2c2");
    await expect.poll(() => piecesOn(older, SHADED)).toBe(2);
    await dragOver(older, "r2c3");
    await expect.poll(() => piecesOn(newer, SHADED)).toBe(3);
    await press(newer, "Undo");
    await expect.poll(() => piecesOn(older, SHADED)).toBe(2);
    await dragOver(older, "r2c3 r1c3");
    await sees(newer, "Solved in");
    await gallery.getByText("1 in progress").waitFor({ state: "detached" });
    await older.close({ runBeforeUnload: true });
    expect((await savedSheet(newer)).progress.shading.yes).toHaveLength(4);
  });

  test("a tab that heard nothing while it slept catches up on waking", async () => {
    const page = await open(NURIKABE);
    await dragOver(page, "r2c1");
    await page.evaluate(() => {
      const [key] = Object.keys(localStorage);
      localStorage[key] = localStorage[key].replace('"r2c1"', '"r2c1","r2c2"');
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect.poll(() => piecesOn(page, SHADED)).toBe(2);
  });

  test("Clear starts a new attempt, and Undo brings the old time back", async () => {
    const page = await timed();
    await page.clock.runFor(75_000);
    await solve(page);
    await sees(page, "Solved in 1:15");
    await press(page, "Clear");
    await page.clock.runFor(1000);
    await sees(page, "0:01");
    await press(page, "Undo");
    await sees(page, "Solved in 1:15");
    await press(page, "Redo");
    await page.clock.runFor(99_000);
    await solve(page);
    await sees(page, "Solved in 1:40");
    await sees(page, "Your best: 1:15");
  });

  test("a stray click leaves the record and the time", async () => {
    const page = await timed();
    await page.clock.runFor(20_000);
    await solve(page);
    await sees(page, "Solved in 0:20");
    await (await handOn(page)).tap(placeOf("r3c3"));
    await page.getByText("Solved in").waitFor({ state: "detached" });
    await page.clock.runFor(20_000);
    await follow(page, "Nurikabe");
    expect(await page.getByRole("link", { name: /Small one/ }).textContent()).toContain("✓ Solved in 0:20");
    await follow(page, /Small one/);
    await (await handOn(page)).tap(placeOf("r3c3"));
    await sees(page, "Solved in 0:20");
  });

  test("a double click makes one puzzle, which is kept unmarked and shown in the gallery", async () => {
    const page = await open("#/genre/kurotto");
    await page.getByLabel("Size").selectOption("5");
    await page.getByLabel("Difficulty").selectOption("easy");
    await page.getByRole("button", { name: "Make one" }).dblclick({ delay: 40 });
    await sees(page, "Replay the solution");
    const link = page.url();
    expect(await gamesIn(page)).toHaveLength(1);
    await follow(page, "Kurotto");
    expect(await page.getByRole("link", { name: /Easy 5×5/ }).textContent()).toMatch(/Started/);
    await follow(page, /^Play$/);
    await sees(page, "In progress");
    await follow(page, /Easy 5×5/);
    expect(page.url()).toBe(link);
  });

  test("the second click on a card does not mark the grid that it opens", async () => {
    const page = await open(NURIKABE);
    const hand = await handOn(page);
    await hand.tap(placeOf("r2c1"));
    await follow(page, /^Play$/);
    await page.getByRole("link", { name: /Small one/ }).hover();
    await page.mouse.down();
    await page.mouse.up();
    await hand.look();
    await page.mouse.move(...hand.pixel(placeOf("r2c2")));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect((await savedSheet(page)).progress.shading.yes).toEqual(["r2c1"]);
  });
});
