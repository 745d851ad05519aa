import { expect, test } from "vitest";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";
import { YES } from "../../src/puzzle/marks.ts";
import { markNames } from "../../src/puzzle/progress.ts";
import { Budget, finish } from "../../src/sat/budget.ts";
import { solve } from "../../src/solve/solve.ts";
import { describeInBrowser, handOn, placeOf, playLink, press, sees } from "../support/browser.ts";

const TOWARD = { n: [-0.35, 0], e: [0, 0.35], s: [0.35, 0], w: [0, -0.35] };
const stroke = (hand, place) => hand.drag(place.split(" ").map(placeOf));

/** How a player makes one mark, by the kind of its layer. */
const MAKE = {
  cells: (hand, place) => hand.tap(placeOf(place)),
  "cell-lines": stroke,
  "dot-lines": stroke,
  regions: stroke,
  "sized-regions": stroke,
  polygons: stroke,
  hops: (hand, place, side) => hand.tap(placeOf(place).map((value, i) => value + TOWARD[side][i])),
  async options(hand, place, colour) {
    for (let taps = colour === "w" ? 1 : 2; taps > 0; taps--) await hand.tap(placeOf(place));
  },
  async numbers(hand, place, number, page) {
    await hand.tap(placeOf(place));
    await press(page, number);
  },
  async loops(hand, place, letter, page) {
    if (hand.letter !== letter) await press(page, letter);
    hand.letter = letter;
    await stroke(hand, place);
  },
};

describeInBrowser("every genre", (open) => {
  test.each(GENRES)("$id is solved by pointer", async (genre) => {
    const [puzzle] = parse(exampleFile(genre));
    const [solution] = finish(solve(puzzle, new Budget())).solutions;
    const page = await open(playLink(puzzle));
    await press(page, "Check");
    await sees(page, "Not finished");
    if (genre.gridless) {
      await page.getByLabel("Your answer").fill(solution.write().answer);
      await press(page, "Check");
    }
    const grids = genre.answer.filter(({ ownGrid }) => ownGrid);
    for (const layer of genre.gridless ? [] : genre.answer) {
      const hand = await handOn(page, { panel: Math.max(0, grids.indexOf(layer)) });
      for (const name of markNames(puzzle, solution, YES)[layer.name]) {
        const [place, value] = name.split("=");
        await MAKE[layer.kind](hand, place, value, page);
      }
    }
    await sees(page, /^✓Solved in/);
    expect(await page.getByText("Not finished").count()).toBe(0);
  });
});
