import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { parse } from "../../src/index.ts";
import {
  chooseFile,
  DRAWN,
  describeInBrowser,
  downloaded,
  follow,
  handOn,
  piecesOn,
  placeOf,
  places,
  press,
  secondTab,
  sees,
  textsOn,
  typeAt,
} from "../support/browser.ts";
import { draftIn, draftsIn, edit, empty } from "../support/editor.ts";

const GIVEN = '[stroke="var(--ink)"]';
const titled = (...titles) => titles.map((title) => `genre: nurikabe\ntitle: ${title}\ngrid: 1`).join("\n---\n");
const listed = (page) => page.locator("a.card strong").allTextContents();

async function resize(page, label, side) {
  await page.getByLabel(label, { exact: true }).fill(`${side}`);
  await page.keyboard.press("Enter");
}

describeInBrowser("drafts", (open) => {
  const editing = async (file) => edit(await open("#/set"), file);
  async function reopened(text) {
    const page = await open("#/set");
    await chooseFile(page, "A puzzle file", text);
    await sees(page, "Save and share");
    return page;
  }

  test("tabs follow each other, and so does the list", async () => {
    const older = await editing({ genre: "nurikabe", grid: empty(3) });
    await older.getByLabel("Title").fill("First");
    const [newer, list] = [await secondTab(older), await secondTab(older, "#/set")];
    await typeAt(newer, "r1c1", "2");
    await newer.getByLabel("Title").fill("Second");
    await expect.poll(() => older.getByLabel("Title").inputValue()).toBe("Second");
    await expect.poll(() => listed(list)).toEqual(["Second"]);
    await typeAt(older, "r3c3", "3");
    await expect.poll(() => textsOn(newer, "ink")).toEqual(["2", "3"]);
    await press(list, "Delete Second");
    await sees(older, "deleted: an edit brings it back");
    await typeAt(older, "r2c2", "1");
    await expect.poll(() => listed(list)).toEqual(["Second"]);
    expect(await draftsIn(list)).toMatchObject([{ title: "Second", grid: "2 . .\n. 1 .\n. . 3\n" }]);
  });

  test("text that is still being typed survives a reload, and is one step to undo", async () => {
    const page = await editing({ genre: "mysterious-fillomino", grid: empty(3), variant: "sentry" });
    await page.getByLabel("Author").pressSequentially("A B");
    await press(page, "Undo");
    expect(await page.getByLabel("Author").inputValue()).toBe("");
    await page.getByLabel("Restriction", { exact: true }).fill("every sna");
    await page.getByLabel("Title").pressSequentially("Half a ti");
    await page.reload();
    expect(await page.getByLabel("Title").inputValue()).toBe("Half a ti");
    expect(await page.getByLabel("Restriction", { exact: true }).inputValue()).toBe("every sna");
    await sees(page, "This is not a puzzle yet");
    await page.getByLabel("Restriction", { exact: true }).press("End");
    await page.keyboard.type("ke");
    await sees(page, "More than one solution");
  });

  test("an example keeps its unfinished borders through a reload, a file and Clear", async () => {
    const page = await editing({ genre: "mysterious-fillomino", grid: "1 .\n. .", variant: "sentry" });
    await press(page, "Add an example");
    await press(page, "Right answer");
    await (await handOn(page, { board: 1 })).drag(places("1,0 1,2"));
    await press(page, "Add a wrong answer");
    await (await handOn(page, { board: 1 })).drag(places("0,3 1,3"));
    await press(page, "Clear");
    await page.reload();
    for (const each of [page, await reopened(await downloaded(page, "Save file"))]) {
      await press(each, "Right answer");
      expect(await piecesOn(each, DRAWN, 1)).toBe(2);
      await press(each, "Wrong 1");
      expect(await piecesOn(each, DRAWN, 1)).toBe(3);
      expect((await draftIn(each)).grid).toBe(". .\n. .\n");
    }
  });

  test("unclosed borders outlast resizing and a file, and are said not to count", async () => {
    const page = await editing({ genre: "limited-alike", grid: empty(3), regions: "a a a\n".repeat(3) });
    const frame = await piecesOn(page, GIVEN);
    await press(page, "Areas");
    await (await handOn(page)).drag(places("0,1 2,1"));
    await resize(page, "Columns", 4);
    await resize(page, "Columns", 3);
    await sees(page, "Not counted yet: 2 borders");
    const file = await downloaded(page, "Save file");
    expect(parse(`${file}`)).toHaveLength(1);
    const copy = await reopened(file);
    expect(await piecesOn(copy, GIVEN)).toBe(frame + 2);
    await resize(copy, "Rows", 2);
    expect(await draftIn(copy)).toEqual({
      format: 1,
      genre: "limited-alike",
      grid: ". . .\n. . .\n",
      regions: "a b b\na b b\n",
    });
  });

  test.each([
    [
      { genre: "abacus-kurotto", abacus: ["r1c1 r1c2 r1c3", "r2c1 r2c2 r2c3 r3c2 r3c1"] },
      { abacus: ["r1c1 r1c2", "r2c1 r2c2", "r3c2 r3c1"] },
    ],
    [{ genre: "triangle-field", given: ["0,0 3,3"] }, { given: ["0,0 2,2"] }],
  ])("shrinking keeps what is left of a line in $genre", async (file, left) => {
    const page = await editing({ ...file, grid: empty(3) });
    await resize(page, "Columns", 2);
    expect(await draftIn(page)).toMatchObject(left);
  });

  test("Undo still works after a try of the puzzle", async () => {
    const page = await editing({ genre: "nurikabe", grid: "1 .\n. ." });
    await press(page, "Clear");
    await follow(page, "Play it");
    await sees(page, "Replay the solution");
    await page.goBack();
    await press(page, "Undo");
    expect((await draftIn(page)).grid).toBe("1 .\n. .\n");
  });

  test("a double click opens once and deletes one, and every deleted draft can be brought back", async () => {
    const page = await open("#/set");
    await page.getByLabel(/paste its text/).fill(titled("A", "B", "C"));
    await page.getByRole("button", { name: "Open", exact: true }).dblclick({ delay: 40 });
    await sees(page, "3 puzzles are now among your drafts.");
    expect(await draftsIn(page)).toHaveLength(3);
    const [first, second, third] = await listed(page);
    await page.getByRole("button", { name: `Delete ${first}` }).dblclick({ delay: 40 });
    expect(await listed(page)).toEqual([second, third]);
    for (const title of [second, third]) await press(page, `Delete ${title}`);
    await page.reload();
    for (const title of [first, second]) await press(page, `Bring back ${title}`);
    expect(await listed(page)).toEqual([first, second]);
    await page.getByRole("button", { name: "Empty the bin" }).dblclick({ delay: 40 });
    expect(await draftsIn(page)).toHaveLength(3);
    await press(page, "Delete 1 draft for good");
    expect(await draftsIn(page)).toHaveLength(2);
  });

  test("a draft whose symmetry does not fit yet saves and reopens, and is not shared", async () => {
    const page = await editing({ genre: "almost-unique-heteromino", grid: empty(3) });
    await (await handOn(page)).tap(placeOf("r1c1"));
    await page.getByRole("combobox", { name: "Symmetry" }).selectOption("left-right");
    await page.reload();
    const file = await downloaded(page, "Save file");
    expect(parseYaml(`${file}`).symmetry).toBe("left-right");
    const copy = await reopened(file);
    await sees(copy, "The grid has no left-right symmetry: r1c1 is blocked, but r1c3 is not.");
    expect(await copy.getByRole("combobox", { name: "Symmetry" }).inputValue()).toBe("left-right");
    await press(copy, "Share link");
    await sees(copy, "This draft cannot be played yet. The grid has no left-right symmetry");
    expect(await copy.getByLabel(/^Link(, copied)?$/).count()).toBe(0);
    await follow(page, "Play it");
    await sees(page, "This draft cannot be played yet.");
    await (await handOn(copy)).tap(placeOf("r1c3"));
    await sees(copy, "No solution");
    await press(copy, "Share link");
    await sees(copy, "As it stands, this puzzle has no solution.");
  });

  test("a hidden rule is not shared with an example that does not show it", async () => {
    const page = await editing({ genre: "mysterious-fillomino", grid: empty(3), variant: "sentry" });
    await press(page, "Add an example");
    await press(page, "Share link");
    await sees(page, "This draft cannot be played yet. The example shows no restriction");
  });
});
