import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { groupBy } from "../../src/base/lists.ts";
import { readPayload } from "../../src/formats/link.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import {
  chooseFile,
  describeInBrowser,
  downloaded,
  follow,
  handOn,
  placeOf,
  places,
  press,
  sees,
  typeAt,
} from "../support/browser.ts";
import { draftIn, edit, empty } from "../support/editor.ts";
import { HARD_PUZZLE } from "../support/hard-puzzle.ts";

const UNIQUE = "Exactly one solution";
const AMBIGUOUS = "More than one solution";

describeInBrowser("setting", (open) => {
  const editing = async (file) => edit(await open("#/set"), file);

  test("the verdict follows each edit, and the draft survives a reload", async () => {
    const page = await editing({ genre: "nurikabe", grid: empty(2) });
    await sees(page, "No solution");
    await typeAt(page, "r1c1", "2");
    await sees(page, "It is still ambiguous in the dotted cells.");
    await press(page, "Another");
    await sees(page, "These two differ");
    await typeAt(page, "r1c1", "1");
    await sees(page, UNIQUE);
    await sees(page, /Easy, effort/);
    await typeAt(page, "r1c2", "1");
    await sees(page, /The 1 at r1c1 and the 1 at r1c2 cannot/);
    await page.reload();
    await sees(page, "No solution");
    expect((await draftIn(page)).grid).toBe("1 1\n. .\n");
  });

  test("an edit cancels a search that would not end", async () => {
    const page = await editing(HARD_PUZZLE);
    await sees(page, "Solving…");
    await press(page, "Clear");
    await sees(page, /No solution|More than one solution/);
    expect(await page.getByText("Solving…").count()).toBe(0);
  });

  test("it makes a puzzle unique, and takes out spare clues", async () => {
    const page = await editing({ genre: "slitherlink", grid: "3 . . .\n. . . .\n. . . .\n. . . 3" });
    await sees(page, AMBIGUOUS);
    await press(page, "Make it unique");
    await press(page, "Apply");
    await sees(page, UNIQUE);
    const full = await editing({ genre: "futoshiki", grid: "1 2\n2 1" });
    await press(full, "Take out spare clues");
    await sees(full, "Every clue is needed.");
    expect((await draftIn(full)).grid.match(/\d/g)).toHaveLength(1);
  });

  test.each([
    ["yajilin", "12>", "12>"],
    ["yajilin", "<3", "3<"],
    ["plot-twist", "12/3", "12/3"],
    ["plot-twist", "?/2", "?/2"],
    ["corner-meeting", "o3", "o3"],
    ["kurotto", "10", "10"],
  ])("in %s, typing %s gives %s", async (genre, typed, token) => {
    const page = await editing({ genre, grid: empty(2) });
    await typeAt(page, "r1c1", typed);
    expect((await draftIn(page)).grid).toBe(`${token} .\n. .\n`);
  });

  test.each([
    [
      { genre: "heyawake", regions: "a a a\na a a\na a a" },
      "Areas",
      ["0,1 1,1", "1,1 1,0"],
      { regions: "a b b\nb b b\nb b b\n" },
    ],
    [{ genre: "tetromino-slitherlink" }, "Pieces", ["r1c1 r1c3", "r2c2"], { pieces: "a a a\n. a .\n. . .\n" }],
    [{ genre: "tetromino-slitherlink" }, "Pieces", ["r1c1 r1c3 r1c2 r2c2"], { pieces: "a a a\n. a .\n. . .\n" }],
    [{ genre: "futoshiki" }, "Signs", ["r1c1 r1c2", "r3c3 r2c3"], { less: ["r1c2<r1c1", "r2c3<r3c3"] }],
    [{ genre: "abacus-kurotto" }, "Lines", ["r1c1 r2c2", "r2c2 r2c3"], { abacus: ["r1c1 r2c2 r2c3"] }],
    [{ genre: "triangle-field" }, "Lines", ["0,0 2,2", "1,1 2,2"], { given: ["0,0 1,1"] }],
    [{ genre: "heteromino" }, "Blocked cell", ["r1c1 r1c2"], { grid: "# # .\n. . .\n. . .\n" }],
    [{ genre: "nurikabe" }, "Key lines", ["r2c1", "r1c3"], { key: ["r2", "c3"] }],
  ])("$genre has a tool, case %#", async (file, mode, strokes, expected) => {
    const page = await editing({ ...file, grid: empty(3) });
    await press(page, mode);
    const hand = await handOn(page);
    for (const stroke of strokes) await hand.drag(places(stroke));
    expect(await draftIn(page)).toMatchObject(expected);
  });

  test("outside clues, the diagram, settings and the size", async () => {
    const page = await editing({ genre: "skyscrapers", grid: empty(3) });
    await typeAt(page, [-0.5, 1.5], "3");
    await page.getByRole("spinbutton", { name: "Size" }).fill("4");
    await page.keyboard.press("Tab");
    expect(await draftIn(page)).toMatchObject({ top: ". 3 . .", grid: ". . . .\n".repeat(4) });

    const poset = await editing({ genre: "poset-futoshiki", grid: empty(3), order: ["2<1"] });
    await press(poset, "Add to the diagram");
    await sees(poset, /closes a cycle/);
    await poset.getByLabel("Right end").selectOption("3");
    await press(poset, "Add to the diagram");
    expect((await draftIn(poset)).order).toEqual(["2<1", "1<3"]);
  });

  test("clues are named by their looks, and a dashed circle has a tool", async () => {
    const page = await editing({ genre: "linked-signals", grid: empty(4).replace(".", "w") });
    await sees(page, "The white circle at r1c1 cannot be kept.");
    await press(page, "Dashed circle");
    await (await handOn(page)).tap(placeOf("r1c2"));
    expect((await draftIn(page)).grid).toMatch(/^w \? \./);
  });

  test("the right button clears a number outside the grid", async () => {
    const page = await editing({ genre: "skyscrapers", grid: empty(3), top: "1 2 ." });
    await (await handOn(page)).tap([-0.5, 1.5], "right");
    expect((await draftIn(page)).top).toBe("1 . .");
  });

  test("the arrow keys go on working in Columns", async () => {
    const page = await editing({ genre: "nurikabe", grid: empty(2) });
    await page.getByLabel("Columns", { exact: true }).focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
    expect((await draftIn(page)).grid).toBe(". . . .\n".repeat(2));
    await press(page, "Undo");
    expect(await page.getByLabel("Columns", { exact: true }).inputValue()).toBe("5");
  });

  test("a digit typed later corrects the last number of a clue", async () => {
    const page = await editing({ genre: "plot-twist", grid: empty(2) });
    await typeAt(page, "r1c1", "5/1");
    await page.waitForTimeout(1500);
    await page.keyboard.type("2");
    expect((await draftIn(page)).grid).toBe("5/2 .\n. .\n");
  });

  test("an empty Mysterious Fillomino is no puzzle yet, and says so without the terms of a file", async () => {
    const page = await editing({ genre: "mysterious-fillomino", grid: empty(7) });
    await sees(page, "The restriction is neither stated nor shown by an example.");
    await press(page, "Add an example");
    await sees(page, "it has neither numbers nor regions yet.");
    expect(await page.locator("main").textContent()).not.toMatch(/variant|Exactly one/i);
  });

  test("walls and differences are drawn, and count", async () => {
    const fillomino = await editing({ genre: "fillomino", grid: ". . ." });
    await sees(fillomino, AMBIGUOUS);
    await press(fillomino, "Borders");
    await (await handOn(fillomino)).drag(places("0,1 1,1"));
    await sees(fillomino, UNIQUE);
    expect((await draftIn(fillomino)).walls).toEqual(["r1c1|r1c2"]);
    await follow(fillomino, "Play it");
    await sees(fillomino, "Replay the solution");
    await (await handOn(fillomino)).drag(places("0,1 1,1"));
    await (await handOn(fillomino)).drag(places("r1c2 r1c3"));
    await sees(fillomino, "Solved in");

    const heyawake = await editing({ genre: "heyawake", grid: empty(3), regions: "a a a\n".repeat(3) });
    await press(heyawake, "Areas");
    await (await handOn(heyawake)).drag(places("0,1 2,1"));
    expect((await draftIn(heyawake)).walls).toEqual(["r1c1|r1c2", "r2c1|r2c2"]);
    await (await handOn(heyawake)).drag(places("2,1 3,1"));
    const { walls, regions } = await draftIn(heyawake);
    expect([walls, regions]).toEqual([undefined, "a b b\n".repeat(3)]);
    await heyawake.keyboard.press("Control+z");
    await heyawake.getByLabel("Rows", { exact: true }).fill("2");
    await heyawake.keyboard.press("Enter");
    expect((await draftIn(heyawake)).regions).toBe("a b b\n".repeat(2));

    const futoshiki = await editing({ genre: "futoshiki", grid: empty(3) });
    await press(futoshiki, "Differences");
    for (const expected of [["r1c1|r1c2=1"], ["r1c1|r1c2=2"], undefined]) {
      await (await handOn(futoshiki)).tap([0.5, 1]);
      expect((await draftIn(futoshiki)).differences).toEqual(expected);
    }
  });

  test("a Short Answer is shared without its answer, unless that is asked for", async () => {
    const page = await editing({ genre: "short-answer", question: "Six sevens?", answer: 42 });
    const replyAtLink = async () => {
      await press(page, "Share link");
      const player = await open(new URL(await page.getByLabel(/^Link(, copied)?$/).inputValue()).hash);
      await player.getByLabel("Your answer").fill("42");
      await press(player, "Check");
      return player;
    };
    await sees(await replyAtLink(), "This link does not hold the answer");
    await page.getByLabel(/Links check the answer/).check();
    await sees(await replyAtLink(), "Solved in");
  });

  test("the example of a hidden rule can be drawn", async () => {
    const page = await editing({ genre: "mysterious-fillomino", grid: empty(3), variant: "sentry" });
    await press(page, "Add an example");
    await (await handOn(page, { board: 1 })).tap(placeOf("r1c1"));
    await page.keyboard.type("4");
    await press(page, "Right answer");
    await (await handOn(page, { board: 1 })).drag(places("1,0 1,4"));
    await press(page, "Add a wrong answer");
    await (await handOn(page, { board: 1 })).tap(placeOf("r2c2"));
    const solution = `1 1 1 1\n${"2 2 2 2\n".repeat(3)}`;
    expect((await draftIn(page)).example).toEqual({
      grid: `4 . . .\n${". . . .\n".repeat(3)}`,
      solution,
      wrong: [{ regions: solution, marks: ["r2c2"] }],
    });
  });

  test("a shared link opens elsewhere, without the solution, meta or the hidden rule", async () => {
    const genre = GENRES.find(({ id }) => id === "mysterious-fillomino");
    const page = await editing(`${exampleFile(genre)}variant: no-2x2\nmeta: {secret: 1}\n`);
    await page.getByLabel("Title").fill("Ω & <i>");
    await page.keyboard.press("Tab");
    await press(page, "Share link");
    const link = await page.getByLabel(/^Link/).inputValue();
    expect(Object.keys(fileOf(readPayload(link.split("#/play/")[1], GENRES)))).toEqual([
      "format",
      "genre",
      "title",
      "grid",
      "example",
    ]);
    const visitor = await open(new URL(link).hash);
    expect(await visitor.locator("h1").textContent()).toBe("Ω & <i>");
  });

  test("files and pictures are saved, and a file is opened", async () => {
    const page = await open("#/set");
    const choose = (text) => chooseFile(page, "A puzzle file", text);
    await choose("genre: nurikabe\ngrid: |\n  1 .\n  .\n");
    await sees(page, /mine.yaml, line 4: grid: row 2 has 1 token/);
    await choose("genre: nurikabe\nmeta: {kept: true}\ngrid: |\n  1 .\n  . .\n");
    await sees(page, UNIQUE);
    expect(parseYaml(`${await downloaded(page, "Save file")}`)).toMatchObject({
      meta: { kept: true },
      solution: { shading: ". #\n# #\n" },
    });
    expect(`${await downloaded(page, "SVG")}`).toMatch(/^<svg[\s\S]*>1<\/text>/);
    expect((await downloaded(page, "PNG")).subarray(1, 4).toString()).toBe("PNG");
  });

  test("a sum goes to the half of a cell that is tapped", async () => {
    const page = await editing({ genre: "kakuro", grid: empty(3) });
    await typeAt(page, [0.25, 0.75], "17");
    await typeAt(page, [0.75, 0.25], "4");
    expect((await draftIn(page)).grid).toMatch(/^4\\17 /);
  });

  test("a blank draft of each kind gets an answer from the solver", async () => {
    const page = await open("#/set");
    // test/answers/genres.test.ts edits a draft of each, without a browser.
    const kindsOf = ({ keys = [], answer }) => `${keys.map(({ editing }) => editing?.kind)} ${answer[0].kind}`;
    for (const [{ id }] of groupBy(GENRES, kindsOf).values()) {
      await page.getByRole("link", { name: "Set", exact: true }).click();
      await page.getByLabel(/^Genre/).selectOption(id);
      await press(page, "New draft");
      await sees(page, /No solution|one solution$|not a puzzle yet|Solving…/);
      expect(await page.getByText("This cannot be opened").count(), id).toBe(0);
    }
  });
});
