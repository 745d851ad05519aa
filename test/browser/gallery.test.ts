import { expect, test } from "vitest";
import { chooseFile, describeInBrowser, follow, PHONE, sees } from "../support/browser.ts";
import { STARS } from "../support/twists.ts";

const namesOn = (page) => page.locator(".cards strong").allTextContents();
const field = (page) => page.getByLabel("Find a genre");

describeInBrowser("the gallery", (open) => {
  test("is searched by keyboard, and Back, a reload and the way home do what they say", async () => {
    const page = await open();
    await field(page).pressSequentially("light up");
    await sees(page, "1 genre found");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Akari" }).waitFor();
    await page.goBack();
    expect([await field(page).inputValue(), await namesOn(page)]).toEqual(["light up", ["Akari"]]);

    await field(page).fill("doku / 100%");
    await page.reload();
    await sees(page, "No genre matches");
    expect(await field(page).inputValue()).toBe("doku / 100%");
    await follow(page, /^Play$/);
    await sees(page, "Bunnyhop");

    await field(page).fill("doku");
    await sees(page, "2 genres found");
    for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("heading", { name: "Killer Sudoku" }).waitFor();
  });

  test("on a phone shows a booklet at a tap, and finds a genre of the user's", async () => {
    const page = await open("#/set", PHONE);
    await chooseFile(page, "A puzzle file, or a genre file", STARS);
    await page.waitForURL(/my-genre/);
    await follow(page, /^Play$/);
    await page.getByRole("button", { name: "Teikari's booklet" }).tap();
    await sees(page, "13 genres found");
    await field(page).fill("star");
    await expect.poll(() => namesOn(page), { timeout: 30_000 }).toEqual(["Lone Stars", "Star Battle"]);
  });
});
