// What an entrant meets when things do not go as planned.
import { expect, test } from "vitest";
import { describeInBrowser, follow, handOn, piecesOn, placeOf, press, SHADED, sees } from "../support/browser.ts";
import {
  contestFile,
  openNow,
  overHttp,
  proven,
  samplePuzzle,
  samplePuzzles,
  serveContest,
  visitor,
} from "../support/contest.ts";
import { agreeing, lookForNews, organiserAt, register, send } from "../support/contest-pages.ts";
import { drawAnswer } from "../support/draw-answer.ts";

const boxesOf = (page, puzzle) => page.getByRole("form", { name: `Key of puzzle ${puzzle}` }).getByRole("textbox");
const keyIn = async (page, puzzle) =>
  (await boxesOf(page, puzzle).evaluateAll((boxes) => boxes.map(({ value }) => value))).join(", ");

describeInBrowser("an entrant", (openPage) => {
  const arrive = async (changes = {}, options = {}, name = "Ada") => {
    const path = contestFile({ ...openNow(), ...changes });
    const { address } = await serveContest(["serve", path]);
    const page = await agreeing(openPage)("", { address, ...options });
    await register(page, name);
    await sees(page, "cannot be paused");
    return { page, path, address, rule: await organiserAt(address) };
  };
  const begin = async (...how) => {
    const scene = await arrive(...how);
    await press(scene.page, "Start");
    await scene.page.getByRole("timer").waitFor();
    return scene;
  };

  test("sends the key of the grid as it is then, and none of a grid that is unfinished", async () => {
    const names = ["no-touch-nurikabe-1", "all-3-skyscrapers-1", "short-yajilin-1"];
    const { page, path } = await begin({ puzzles: names.map((name) => ({ file: samplePuzzle(name), points: 10 })) });
    const [{ puzzle, solution, keys }] = (await proven(path)).puzzles;
    await follow(page, /^1\. /);
    await press(page, "Fill in from the grid");
    await press(page, "Send");
    await sees(page, "The grid is empty");
    await sees(page, "Nothing was sent");
    await drawAnswer(page, puzzle, solution);
    const slip = puzzle.attached.key[0].points.find((cell) => !puzzle.hasClue(cell));
    await (await handOn(page)).tap(placeOf(puzzle.grid.name(slip)));
    await expect.poll(() => keyIn(page, 1)).not.toBe(keys[0]);
    page.agrees = false;
    await press(page, "Send");
    await expect.poll(() => page.asked.at(-1)).toMatch(/without a mark as unshaded/);
    await press(page, "Undo");
    await follow(page, "Contest");
    await expect.poll(() => keyIn(page, 1)).toBe(keys[0]);
    page.agrees = true;
    await boxesOf(page, 1).first().press("Enter");
    await sees(page, /Right, at .*: 10 points/);

    await follow(page, /^2\. /);
    await (await handOn(page)).tap(placeOf("r1c1"));
    await page.keyboard.type("1");
    await press(page, "Fill in from the grid");
    await sees(page, "has an empty cell");
    await follow(page, "The next puzzle");
    await sees(page, "3. Short Yajilin");
    await (await handOn(page)).drag([placeOf("r1c1"), placeOf("r1c3"), placeOf("r3c3")]);
    await press(page, "Fill in from the grid");
    await sees(page, "A line has a loose end");
  });

  test("is told the truth of a key whose answer was lost, and can send one late", async () => {
    const { page, path, rule } = await begin();
    const { keys } = (await proven(path)).puzzles[0];
    await page.route("**/api/entries", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await send(page, 1, "7, 7");
    await sees(page, "7, 7 is wrong, and counts as one mistake however often it is sent. The puzzle is now worth 90");
    await boxesOf(page, 2).first().fill("12");
    await rule("grant", { entrants: [1], seconds: -3600 });
    await lookForNews(page);
    await sees(page, "Your time is over");
    expect(await boxesOf(page, 2).first().inputValue()).toBe("12");
    await send(page, 1, keys[0]);
    await sees(page, "This key is logged");
    await rule("grant", { entrants: [1], seconds: 3600 });
    await lookForNews(page);
    await sees(page, /Right, at .*: 90 points/);
    expect(await page.locator("main").innerText()).not.toMatch(/time is over/);
  });

  test("keeps the grid in its place when a notice comes, and reads it once", async () => {
    const { page, rule } = await begin();
    await follow(page, /^1\. /);
    const hand = await handOn(page);
    const place = () => page.getByRole("application").boundingBox();
    const before = await place();
    await page.mouse.move(...hand.pixel(placeOf("r1c1")));
    await page.mouse.down();
    await rule("notice", { text: "Tea is served" });
    await lookForNews(page);
    await page.getByRole("button", { name: "I have read it" }).waitFor();
    expect(await place()).toEqual(before);
    await page.mouse.up();
    await expect.poll(() => piecesOn(page, SHADED)).toBe(1);
    await press(page, "I have read it");
    await page.reload();
    await sees(page, /Notices \(1\)/);
    expect([await place(), await page.locator("main").innerText()]).toEqual([before, expect.not.stringMatching(/Tea/)]);
    await page.getByText("Notices (1)").click();
    await sees(page, "Tea is served");
  });

  test("comes back to the same place in the list, and sees all of a wide ranking", async () => {
    const name = "W".repeat(40);
    const { page, path, address } = await begin(
      { puzzles: samplePuzzles() },
      { viewport: { width: 1280, height: 700 } },
      name,
    );
    await boxesOf(page, 20).first().fill("31");
    await page.getByRole("link", { name: /^21\. / }).scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await follow(page, /^21\. /);
    await sees(page, "Answer key");
    await page.goBack();
    await boxesOf(page, 20).first().waitFor();
    expect([await page.evaluate(() => scrollY), await boxesOf(page, 20).first().inputValue()]).toEqual([
      scrolled,
      "31",
    ]);
    expect(scrolled).toBeGreaterThan(700);

    const rival = visitor(overHttp(() => address));
    await rival.register("M".repeat(40), { country: "W".repeat(40) });
    await rival.post("start");
    for (const { number, keys } of (await proven(path)).puzzles)
      for (const key of [keys[0].replace(/\d/g, "9"), keys[0]]) await rival.enter(number, key);
    await press(page, "End my time");
    await follow(page, "See the ranking");
    await sees(page, "(you)");
    const table = page.getByRole("region", { name: "Ranking" });
    expect(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await page.setViewportSize({ width: 360, height: 700 });
    await follow(page, "Contest");
    await sees(page, "Change my password");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  test("hears of granted time, of the reason for a ruling, and of a reset password, and can change that", async () => {
    const { page, rule } = await arrive();
    await rule("grant", { entrants: [1], seconds: 600 });
    await rule("status", { entrant: 1, status: "disqualified", reason: "<b>Two</b> accounts" });
    await lookForNews(page);
    for (const text of ["granted you 10 minutes", "You will have 70 minutes in all", "reason: <b>Two</b> accounts"])
      await sees(page, text);
    const { password } = await rule("password", { entrant: 1 });
    await lookForNews(page);
    await sees(page, "your account has a new password");
    await page.getByLabel("Name").fill("Ada");
    await page.getByLabel("Password").fill(password);
    await press(page, "Sign in");
    await page.getByLabel("The present one").fill(password);
    await page.getByLabel("A new one").fill("one of my own");
    await press(page, "Change");
    await sees(page, "Changed");
    await press(page, "Sign out");
    await sees(page, "Take part");
    expect(await page.locator("main").innerText()).not.toMatch(/new password/);
  });
});
