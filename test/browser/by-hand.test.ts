import { expect, test } from "vitest";
import {
  describeInBrowser,
  downloaded,
  follow,
  handOn,
  piecesOn,
  placeOf,
  press,
  SHADED,
  secondTab,
  sees,
  seriousFindings,
  typeAt,
} from "../support/browser.ts";
import { draftIn, edit } from "../support/editor.ts";

const MODE = "More clues will come";
const tap = async (page, name) => (await handOn(page)).tap(placeOf(name));

describeInBrowser("setting by hand", (open) => {
  test("a Nurikabe goes from blank to unique", async () => {
    const page = await open("#/set");
    await page.getByLabel("Genre").first().selectOption("nurikabe");
    await press(page, "New draft");
    await sees(page, "No clash so far");
    for (const side of ["Rows", "Columns"]) {
      await page.getByLabel(side, { exact: true }).fill("5");
      await page.keyboard.press("Enter");
    }
    await typeAt(page, "r1c1", "1");
    await expect.poll(() => piecesOn(page, SHADED)).toBe(2);
    await typeAt(page, "r1c2", "1");
    await sees(page, "No further clue can mend this.");
    await press(page, "Undo");
    for (const [cell, clue] of Object.entries({ r3c3: "2", r4c4: "3", r1c4: "3" })) await typeAt(page, cell, clue);
    await press(page, "Path");
    await sees(page, "Nothing more follows until there are more clues.");
    await press(page, "Try clues");
    await tap(page, "r5c1");
    const offer = page.getByRole("group", { name: "Make it unique" }).getByRole("button", { name: "2" });
    await offer.waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    await offer.click();
    await sees(page, "Exactly one solution");
    await sees(page, "They reach the solution.");
    await press(page, "See this step");
    await press(page, "Back to the draft");
    await press(page, "Undo");
    await sees(page, "It needs more clues");
    expect((await draftIn(page)).grid).toBe("1 . . 3 .\n. . . . .\n. . 2 . .\n. . . 3 .\n. . . . .\n");
  });

  test("the mode is kept with the draft, and reaches another tab", async () => {
    const page = await edit(await open("#/set"), { genre: "nurikabe", grid: "1 . .\n. . .\n. . .\n" });
    await sees(page, `tick "${MODE}"`);
    const tab = await secondTab(page);
    await page.getByLabel(MODE).check();
    await sees(tab, "No clash so far");
    await page.reload();
    await sees(page, "No clash so far");
  });

  test("places are typed, replaced and saved, and reach no solver", async () => {
    const page = await edit(await open("#/set"), "genre: hitori\ngrid: |\n  * 1\n  . .\n");
    await sees(page, "Just the cells marked");
    await tap(page, "r2c2");
    await page.keyboard.press("Shift+Digit8");
    await typeAt(page, "r1c1", "2");
    expect(`${await downloaded(page, "Save file")}`).toContain("  2 1\n  . *\n");
    await follow(page, "Play it");
    await sees(page, "This draft cannot be played yet. Give each");
    await page.getByRole("button", { name: "Places *" }).click();
    await tap(page, "r2c2");
    await sees(page, "More than one solution");
  });
});
