import { expect, test } from "vitest";
import { range } from "../../src/base/lists.ts";
import {
  chooseFile,
  describeInBrowser,
  downloaded,
  dragOver,
  fillStorage,
  follow,
  linkTo,
  piecesOn,
  playLink,
  press,
  SHADED,
  savedSheet,
  sees,
  typeAt,
} from "../support/browser.ts";
import { draftsIn, edit, empty } from "../support/editor.ts";
import { sample } from "../support/samples.ts";

const NURIKABE = linkTo({ genre: "nurikabe", grid: "2 . .\n. . .\n3 . .", title: "Small one" });
const EXPORT = "Export all your work";
const importInto = (page, backup) => chooseFile(page, "Import from such a file", backup, "all.json");

describeInBrowser("the storage", (open) => {
  test("is asked to persist once there is something in it", async () => {
    const page = await open("#/set");
    await sees(page, "Safari does after seven days");
    await page.evaluate(() => {
      navigator.storage.persist = async () => true;
    });
    await press(page, "New draft");
    await follow(page, /^Set$/);
    await sees(page, "It has agreed to keep them");
  });

  test("when full, says so, goes on, and saves as soon as there is room", async () => {
    const page = await edit(await open("#/set"), { genre: "kurotto", title: "Large", grid: empty(20) });
    await fillStorage(page);
    await follow(page, /^Set$/);
    await edit(page, { genre: "nurikabe", title: "Late", grid: empty(2) });
    await sees(page, "storage is full");
    await sees(page, "not saved: use");
    expect(await page.getByText("as you go").count()).toBe(0);
    await page.goto(new URL(NURIKABE, page.url()).href);
    await dragOver(page, "r2c2");
    expect(await piecesOn(page, SHADED)).toBe(1);
    const { drafts, games } = JSON.parse(await downloaded(page, EXPORT));
    expect([Object.keys(drafts).length, Object.keys(games).length]).toEqual([2, 1]);
    await follow(page, /^Set$/);
    await sees(page, "Late");
    for (const name of ["Delete Large", "Empty the bin", "Delete 1 draft for good"]) await press(page, name);
    await page.getByText("storage is full").waitFor({ state: "detached" });
    expect(await draftsIn(page)).toMatchObject([{ title: "Late" }]);
    expect((await savedSheet(page)).progress.shading.yes).toEqual(["r2c2"]);
  });

  test("goes into one file, which another browser adds to its own without loss", async () => {
    const page = await open(NURIKABE);
    await dragOver(page, "r2c1 r2c3");
    await follow(page, /^Set$/);
    await edit(page, { genre: "nurikabe", title: "Ω one", grid: empty(2) });
    await follow(page, /^Set$/);
    const backup = await downloaded(page, EXPORT);

    const other = await open(NURIKABE);
    await dragOver(other, "r1c3");
    await follow(other, /^Set$/);
    await importInto(other, backup);
    await sees(other, "Imported 1 draft and 1 game.");
    await importInto(other, backup);
    await sees(other, "Everything in it is here already.");
    await follow(other, /Ω one/);
    await typeAt(other, "r1c1", "1");
    await follow(other, /^Play$/);
    await importInto(other, backup);
    await sees(other, "Imported 1 draft and 0 games.");
    expect((await draftsIn(other)).map(({ grid }) => grid).sort()).toEqual([". .\n. .\n", "1 .\n. .\n"]);
    await follow(other, /Small one/);
    await expect.poll(() => piecesOn(other, SHADED)).toBe(3);
    await press(other, "Undo");
    expect((await savedSheet(other)).progress.shading.yes).toEqual(["r1c3"]);
  });

  test("takes nothing from a file that is damaged, foreign or of a later version", async () => {
    const page = await open(NURIKABE);
    await dragOver(page, "r2c1");
    await press(page, "Edit a copy");
    await follow(page, /^Set$/);
    const backup = `${await downloaded(page, EXPORT)}`;
    const other = await open("#/set");
    for (const [text, cause] of [
      [backup.slice(0, -20), "it was cut short"],
      [backup.replace("r2c1", "r9c9"), "damaged in game 1"],
      [backup.replace('"seconds"', '"second"'), '"seconds" is missing'],
      [backup.replace('"version":1', '"version":3'), "a later Gridwright"],
      ["{}", '"Export" makes one'],
    ]) {
      await importInto(other, text);
      await sees(other, cause);
    }
    await chooseFile(other, "A puzzle file", backup);
    await sees(other, "This is a backup.");
    expect(await other.evaluate(() => localStorage.length)).toBe(0);
  });

  test("of version 1 keeps unclosed borders, and puts the slants that its hints noted unseen behind Undo", async () => {
    const puzzle = sample("unrectangles", "Medium 1");
    const set = puzzle.genre.answer[0].marks(puzzle);
    const no = range(set.count).flatMap((mark) =>
      puzzle.attached.solution.views[0].marks[mark] < 0 ? set.name(mark) : [],
    );
    const page = await open(playLink(puzzle));
    await press(page, "Trial");
    await follow(page, /^Play$/);
    const file = { genre: "limited-alike", title: "Kept", grid: empty(2), regions: "a a\na a\n" };
    await page.evaluate(
      ([no, file]) => {
        const [[key, game]] = Object.entries(localStorage);
        const sheet = { progress: { polygons: { yes: [], no } }, sizes: {}, pencil: {}, reply: "" };
        localStorage[key] = JSON.stringify({ ...JSON.parse(game), version: 1, sheet });
        localStorage["gridwright/draft/abc"] = JSON.stringify({ version: 1, file, loose: ["r1c1 r1c2"], savedAt: 1 });
      },
      [no, file],
    );
    await page.goBack();
    expect(await piecesOn(page, '[stroke="var(--note)"]')).toBeGreaterThan(50);
    expect(await piecesOn(page, '[stroke="var(--note)"][stroke-dasharray]')).toBe(0);
    await press(page, "Undo");
    expect((await savedSheet(page)).progress.polygons.no).toEqual(no);
    await follow(page, /^Set$/);
    await follow(page, /Kept/);
    await sees(page, "Not counted yet: 1 border");
  });
});
