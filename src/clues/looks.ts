import { range } from "../base/lists.ts";
import type { Direction } from "../grid/lattice.ts";
import type { CircleStyle, Figure, Look } from "../puzzle/figure.ts";
import type { TokenKind } from "../puzzle/genre.ts";
import { kindOf, type Puzzle } from "../puzzle/puzzle.ts";
import { LARGEST_SUM } from "./tokens.ts";

const CIRCLES: Readonly<Partial<Record<Look, CircleStyle>>> = {
  circled: "plain",
  "white circle": "white",
  "black circle": "black",
  "dashed circle": "dashed",
};

/** These leave no room in the cell for an answer. */
export const fillsCell = (look: Look): boolean => look === "black" || look === "split";

/** The plainest figure that shows these texts and arrows in a look. */
export function lookFigure(
  cell: number,
  look: Look,
  texts: readonly string[],
  arrows: readonly Direction[] = [],
): Figure {
  const style = CIRCLES[look];
  if (look === "pair") return { shape: "clue-pair", cell, circled: texts[0], plain: texts[1] };
  if (texts.length + arrows.length === 0 && style) return { shape: "circle", cell, style };
  if (texts.length + arrows.length === 0 && (look === "grey" || look === "black"))
    return { shape: "fill", cell, tone: look === "grey" ? look : "blocked" };
  if (texts.length === 1 && arrows.length === 0 && (look === "plain" || look === "circled"))
    return { shape: "clue", cell, text: texts[0], circled: look === "circled" };
  if (texts.length === 1 && arrows.length === 1 && look === "grey")
    return { shape: "arrow", cell, text: texts[0], direction: arrows[0] };
  return { shape: "token", cell, look, texts, arrows };
}

/** A cell's token, if it stands where a player would write. One in a corner, such as a cage's sum, does not. */
export function givenText({ genre, tokens }: Puzzle, cell: number): string | undefined {
  const kind = kindOf(genre, tokens[cell]);
  const figure = kind?.figure(cell, kind.read(tokens[cell]));
  return !figure || kind?.takesNoAnswer || (figure.shape === "token" && figure.look === "corner")
    ? undefined
    : tokens[cell];
}

/** The same tokens in another look, which must not be one for two parts. */
export function withLook<Value>(kind: TokenKind<Value>, look: Look): TokenKind<Value> {
  return {
    ...kind,
    takesNoAnswer: fillsCell(look),
    // A number in a corner is a sum.
    ...(look === "corner" &&
      kind.id === "number" && {
        sharper: (current) =>
          kind.read(current) === undefined
            ? range(LARGEST_SUM + 1)
                .map(String)
                .filter((sum) => kind.read(sum) !== undefined)
            : [],
      }),
    figure(cell, value) {
      const own = kind.figure(cell, value);
      return lookFigure(cell, look, "text" in own ? [own.text] : [], own.shape === "arrow" ? [own.direction] : []);
    },
  };
}
