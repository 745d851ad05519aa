import { YES } from "../../src/puzzle/marks.ts";
import { markNames } from "../../src/puzzle/progress.ts";
import { handOn, placeOf, press } from "./browser.ts";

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

/** Makes every mark of a solution with the pointer. */
export async function drawAnswer(page, puzzle, solution) {
  const { genre } = puzzle;
  const grids = genre.answer.filter(({ ownGrid }) => ownGrid);
  for (const layer of genre.gridless ? [] : genre.answer) {
    const hand = await handOn(page, { panel: Math.max(0, grids.indexOf(layer)) });
    for (const name of markNames(puzzle, solution, YES)[layer.name]) {
      const [place, value] = name.split("=");
      await MAKE[layer.kind](hand, place, value, page);
    }
  }
}
