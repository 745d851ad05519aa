import { expect, test } from "vitest";
import { parse, solve } from "../../src/index.ts";
import { describeInBrowser, downloaded, press, secondTab, sees, seriousFindings, typeAt } from "../support/browser.ts";
import { draftIn, edit } from "../support/editor.ts";

const grid = "* . . . .\n. . . * .\n. . . . .\n. * . . .\n. . . . 2\n";
const offersOn = (page) => page.getByRole("button", { name: "Use this one" });

describeInBrowser("finishing a draft", (open) => {
  test("results are offered, change nothing until one is chosen, and can be tried in turn", async () => {
    const page = await edit(await open("#/set"), { genre: "nurikabe", title: "Mine", grid });
    await press(page, "Finish it");
    await offersOn(page).nth(1).waitFor();
    await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
    expect(await seriousFindings(page)).toEqual([]);
    expect((await draftIn(page)).grid).toBe(grid);
    await offersOn(page).first().click();
    await sees(page, "Exactly one solution");
    const first = await draftIn(page);
    expect(first).toMatchObject({ title: "Mine", grid: expect.stringMatching(/^\d+ \. \. \. \.\n[^*]* 2\n$/) });
    await offersOn(page).first().click();
    await expect.poll(async () => (await draftIn(page)).grid).not.toBe(first.grid);
    await press(page, "Find others");
    await offersOn(page).nth(1).waitFor();
    await press(page, "Undo");
    await press(page, "Undo");
    await expect.poll(async () => (await draftIn(page)).grid).toBe(grid);
    // Taking an older result would lose an edit, from this tab or another.
    await typeAt(await secondTab(page), "r3c3", "1");
    await expect.poll(() => offersOn(page).count()).toBe(0);
  });

  test("a picture outlasts edits and a reload, and the results have it", async () => {
    const solution = { shading: ". # .\n. # .\n# # .\n" };
    const page = await edit(await open("#/set"), { genre: "nurikabe", grid: ". . .\n. . .\n. . .\n", solution });
    await sees(page, "No clash so far");
    await page.getByLabel(/All shaded cells are connected/).uncheck();
    await page.getByLabel(/All shaded cells are connected/).check();
    await typeAt(page, "r1c1", "2");
    await page.reload();
    await page.getByRole("img", { name: "The solution to keep" }).waitFor();
    expect(parse(`${await downloaded(page, "Save file")}`)[0].attached.solution.write()).toEqual(solution);
    await press(page, "Finish it");
    await offersOn(page).first().click();
    await sees(page, "Exactly one solution");
    expect((await solve(parse(JSON.stringify(await draftIn(page)))[0])).solution).toEqual(solution);
    await press(page, "Allow any solution");
    await expect.poll(async () => JSON.stringify(await draftIn(page))).not.toContain("shading");
  });

  test("a failure says whether it is proved, and offers the nearest miss", async () => {
    const page = await edit(await open("#/set"), { genre: "sudoku", grid: "* . . .\n. . . .\n. . * .\n. . . .\n" });
    await page.getByLabel(/Only these values/).fill("x");
    await press(page, "Finish it");
    await sees(page, 'The value "x" is no clue of Sudoku');
    await page.getByLabel(/Only these values/).fill("1, 2");
    await press(page, "Finish it");
    await sees(page, "It cannot be finished");
    await sees(page, "The nearest miss: It has other solutions");
    await offersOn(page).click();
    await sees(page, "More than one solution");
  });
});
