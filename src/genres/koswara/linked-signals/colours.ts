import { choiceLayer } from "../../../answers/choices.ts";
import type { WordedLayer } from "../../../language/words/layers.ts";
import { markWord } from "../../../language/words/layers.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";

type Colour = "w" | "b";
const COLOURS: readonly Colour[] = ["w", "b"];

function printedColour({ tokens, pending }: Puzzle, cell: number): Colour | null | undefined {
  if (pending?.cells.has(cell)) return undefined;
  return tokens[cell] === "?" ? undefined : (COLOURS.find((colour) => colour === tokens[cell]) ?? null);
}

const colours = choiceLayer<Colour>({
  name: "circles",
  syntax: "the grid with each ? made w or b",
  options: () => COLOURS,
  blank: ".",
  given: printedColour,
  words: (colours) => colours.map((colour) => (colour === "w" ? "white" : "black")).join(" or "),
  figure: (_, cell, colour) => ({ shape: "circle", cell, style: colour === "w" ? "white" : "black", chosen: true }),
});

export const circleColours: WordedLayer = {
  ...colours,
  implied: true,
  shapedBy: [["circles", "coloured-circles"]],
  words: (layer) =>
    ["white", "black"].map((colour, i) =>
      markWord(
        layer,
        `made-${colour}(cell)`,
        `whether the circle is or becomes ${colour}`,
        (_, cell: number) => 2 * cell + i,
        // The token settles the marks of all but a dashed circle.
        { reads: "token" },
      ),
    ),
};
