import { expect, test } from "vitest";
import {
  describeInBrowser,
  handOn,
  linkTo,
  PHONE,
  placeOf,
  places,
  press,
  savedSheet,
  sees,
  textsOn,
  touches,
} from "../support/browser.ts";

const shadingIn = async (page) => (await savedSheet(page)).progress.shading;
const keys = async (page, list) => {
  for (const key of list.split(" ")) await page.keyboard.press(key);
};

// Its solution shades r1c3, r2c1, r2c2 and r2c3.
const NURIKABE = linkTo({ genre: "nurikabe", grid: "2 . .\n. . .\n3 . .", title: "Small <b>one</b>" });
const SOLVED = /Solved in/;

describeInBrowser("playing", (open) => {
  test("by touch, with a switch for notes, on a narrow phone", async () => {
    const page = await open(NURIKABE, PHONE);
    const [hand, touch] = [await handOn(page), await touches(page)];
    await page.getByRole("button", { name: "Note" }).tap();
    await page.touchscreen.tap(...hand.pixel(placeOf("r1c2")));
    await page.getByRole("button", { name: "Draw" }).tap();
    for (const [i, place] of places("r2c1 r2c2 r2c3 r1c3").entries())
      await touch(i === 0 ? "touchStart" : "touchMove", hand.pixel(place));
    await touch("touchEnd");
    await sees(page, SOLVED);
    expect((await shadingIn(page)).no).toEqual(["r1c2"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("a button takes the tap that follows a quick stroke", async () => {
    const page = await open(linkTo({ genre: "kurotto", grid: `${". ".repeat(9)}\n`.repeat(9) }), PHONE);
    const [hand, touch] = [await handOn(page), await touches(page)];
    await touch("touchStart", hand.pixel(placeOf("r1c1")));
    await touch("touchMove", hand.pixel(placeOf("r1c5")));
    await touch("touchEnd");
    await page.getByRole("button", { name: "Undo" }).tap();
    await expect.poll(async () => (await shadingIn(page)).yes).toEqual([]);
  });

  test("a second finger cancels the stroke, and zooms", async () => {
    const page = await open(linkTo({ genre: "kurotto", grid: `${". ".repeat(9)}\n`.repeat(9) }), PHONE);
    const [hand, touch] = [await handOn(page), await touches(page)];
    const width = async () => (await page.getByRole("application").locator("svg").boundingBox()).width;
    const [before, [a, b, c, d]] = [await width(), places("r5c3 r5c4 r5c6 r5c9").map(hand.pixel)];
    await touch("touchStart", a);
    await touch("touchMove", b);
    await touch("touchStart", b, c);
    await touch("touchMove", a, d);
    await touch("touchEnd");
    await expect.poll(width).toBeGreaterThan(1.5 * before);
    expect(await savedSheet(page)).toBeUndefined();
  });

  test.each([
    ["shading", NURIKABE, "ArrowDown Space ArrowRight Space ArrowRight Space ArrowUp Space"],
    [
      "lines",
      linkTo({ genre: "slitherlink", grid: "4" }),
      "Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft Shift+ArrowUp",
    ],
    ["numbers", linkTo({ genre: "futoshiki", grid: "1 .\n. ." }), "ArrowRight 1 Delete 2 ArrowDown 1 ArrowLeft 2"],
    ["borders", linkTo({ genre: "fillomino", grid: "1 2 ." }), "Shift+ArrowRight"],
    [
      "polygons",
      linkTo({ genre: "unrectangles", grid: "? . . ?" }),
      "ArrowRight Enter ArrowRight ArrowRight ArrowDown Enter",
    ],
  ])("by keyboard: %s", async (_, link, strokes) => {
    const page = await open(link);
    await page.getByRole("application").focus();
    await keys(page, strokes);
    await sees(page, SOLVED);
    expect(await savedSheet(page)).toBeDefined();
  });

  test("in the player's own notation", async () => {
    const page = await open(linkTo({ genre: "fillomino", grid: "3 .\n. 1" }));
    let hand = await handOn(page);
    for (const place of places("r1c2 r2c1")) {
      await hand.tap(place);
      await press(page, "3");
    }
    await sees(page, SOLVED);

    const yajilin = await open(linkTo({ genre: "yajilin", grid: ". . .\n. . .\n. . ." }));
    hand = await handOn(yajilin);
    await hand.drag(places("r1c1 r1c3 r3c3 r3c1 r1c1"));
    await sees(yajilin, SOLVED);
    expect((await shadingIn(yajilin)).yes).toEqual([]);

    const links = await open(linkTo({ genre: "heteromino", grid: ". .\n. #" }));
    await (await handOn(links)).drag(places("r1c2 r1c1 r2c1"));
    await sees(links, SOLVED);
  });

  test("dragging back takes a line back, and the right button crosses out", async () => {
    const page = await open(linkTo({ genre: "slitherlink", grid: ". . .\n. . ." }));
    const hand = await handOn(page);
    await hand.drag(places("0,0 0,3 0,1"));
    await hand.tap([1, 0.5], "right");
    expect((await savedSheet(page)).progress.lines).toEqual({ yes: ["0,0 0,1"], no: ["1,0 1,1"] });
  });

  test("a stroke bends each side into the cell that it passes through", async () => {
    const page = await open(linkTo({ genre: "bunnyhop", grid: ". .\n. ." }));
    await (await handOn(page)).drag([
      [1, 0],
      [0.8, 0.5],
      [1, 1],
      [1.2, 1.5],
      [1, 2],
    ]);
    expect((await savedSheet(page)).progress.hops.yes).toEqual(["r1c1=s", "r2c2=n"]);
  });

  test("marks, candidates and a trial survive a reload", async () => {
    const page = await open(linkTo({ genre: "futoshiki", grid: ". . .\n. . .\n. . ." }));
    await page.getByRole("application").focus();
    await keys(page, "3 ArrowRight Shift+Digit1 Shift+Digit2");
    await press(page, "Trial");
    await page.getByRole("application").focus();
    await keys(page, "ArrowDown 3");
    await page.reload();
    expect((await savedSheet(page)).progress.numbers.yes).toEqual(["r1c1=3", "r2c2=3"]);
    await press(page, "Discard");
    expect(await savedSheet(page)).toMatchObject({
      progress: { numbers: { yes: ["r1c1=3"] } },
      pencil: { r1c2: [1, 2] },
    });
  });

  test("undo and redo cover clearing too", async () => {
    const page = await open(NURIKABE);
    await (await handOn(page)).tap(placeOf("r2c2"));
    await press(page, "Clear");
    expect((await shadingIn(page)).yes).toEqual([]);
    await page.keyboard.press("Control+z");
    expect((await shadingIn(page)).yes).toEqual(["r2c2"]);
    await press(page, "Redo");
    expect((await shadingIn(page)).yes).toEqual([]);
  });

  test("a hint shows where, then why, then makes the move", async () => {
    const page = await open(NURIKABE);
    await press(page, "Hint");
    await sees(page, "Look at the highlighted places.");
    expect(await page.locator('path[stroke="var(--focus)"]').count()).toBeGreaterThan(0);
    await press(page, "Say why");
    await sees(page, /r\dc\d (is|are) shaded\./);
    const [, said] = (await page.getByRole("status").textContent()).match(
      /((?:r\dc\d(?:, | and )?)+) (?:is|are) shaded\./,
    );
    expect(await savedSheet(page)).toBeUndefined();
    await press(page, "Make the move");
    expect((await shadingIn(page)).yes).toEqual(said.match(/r\dc\d/g));
  });

  test("the obvious notes come all at once", async () => {
    const page = await open(linkTo({ genre: "slitherlink", grid: "0 . . 0\n. . . .\n. . . ." }));
    await press(page, "Hint");
    await press(page, "Make all obvious notes");
    await expect.poll(async () => (await savedSheet(page))?.progress.lines.no.length).toBe(8);
  });

  test("check names the broken rule, and a hint takes the mistake back", async () => {
    const page = await open(NURIKABE);
    await (await handOn(page)).tap(placeOf("r1c1"));
    await press(page, "Check");
    await sees(page, "The clue at r1c1 is shaded.");
    expect(await page.locator('path[stroke="var(--error)"][stroke-dasharray]').count()).toBe(1);
    for (const name of ["Hint", "Say why", "Take it back"]) await press(page, name);
    expect((await shadingIn(page)).yes).toEqual([]);
  });

  test("notes go to several cells at once, and centre marks outlast a reload", async () => {
    const page = await open(linkTo({ genre: "sudoku", grid: `1 . . .\n${". . . .\n".repeat(3)}` }));
    const hand = await handOn(page);
    await hand.drag(places("r2c1 r2c2"));
    await page.keyboard.down("Control");
    await hand.tap(placeOf("r4c4"));
    await page.keyboard.up("Control");
    await keys(page, "Shift+Digit2 Control+3");
    for (const name of ["Centre", "4"]) await press(page, name);
    await page.reload();
    expect((await savedSheet(page)).pencil).toEqual({ r2c1: [2], r2c2: [2], r4c4: [2] });
    await expect.poll(() => textsOn(page, "answer")).toEqual(["34", "34", "34"]);
  });

  test("an island is grey while it has its bridges, and no longer after an undo", async () => {
    const page = await open(linkTo({ genre: "hashi", grid: "3 . 2\n. . .\n1 . ." }), PHONE);
    await page.touchscreen.tap(...(await handOn(page)).pixel(placeOf("r2c1")));
    await expect.poll(() => textsOn(page, "spent")).toEqual(["1"]);
    await press(page, "Undo");
    await expect.poll(() => textsOn(page, "spent")).toEqual([]);
  });

  test("the replay goes to the solution, and leaves the player's marks alone", async () => {
    const page = await open(NURIKABE);
    await press(page, "Replay the solution");
    await sees(page, /Step 1 of/);
    await page.getByRole("slider").press("End");
    await sees(page, "That is the solution.");
    expect(await savedSheet(page)).toBeUndefined();
  });

  test("a title stays text, and a damaged link is explained", async () => {
    const page = await open(NURIKABE);
    expect(await page.locator("h1").textContent()).toBe("Small <b>one</b>");
    await page.goto(page.url().slice(0, -12));
    await sees(page, /This link is damaged/);
  });
});
