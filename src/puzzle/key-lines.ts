import { quoted } from "../base/words.ts";
import { latticeOf } from "../grid/place.ts";
import { asItems, asText, type Field, reject } from "../notation/field.ts";
import { plainText } from "../notation/spelling.ts";
import type { AnswerLayer, Genre } from "./genre.ts";
import type { Puzzle } from "./puzzle.ts";

/** A row or column that can be marked for the answer key. */
export interface KeyLine {
  /** Such as `r2`, `c5` or `signal:r2`. */
  readonly name: string;
  readonly layer: AnswerLayer;
  readonly points: readonly number[];
  /** Where its arrow stands, counted from 0. */
  readonly side: "top" | "left";
  readonly index: number;
}

/** The layers that a key is read from: the first that has a key family, or each that has a grid of its own. */
export function keyedLayers(genre: Genre): AnswerLayer[] {
  const keyed = genre.answer.filter(({ key }) => key);
  return keyed.some(({ ownGrid }) => ownGrid) ? keyed.filter(({ ownGrid }) => ownGrid) : keyed.slice(0, 1);
}

export function keySentence(genre: Genre): string | undefined {
  const layers = keyedLayers(genre);
  const grids = layers.length > 1 ? " Each line is read in the grid in which it is marked." : "";
  const digits = genre.gridless ? "" : " Of a number with several digits, only the last is written.";
  return layers[0]?.key && layers[0].key.sentence + grids + digits;
}

/** Every line that could be marked. Lines of cells count from 1, and lines of dots from 0, as the points do. */
export function markableLines({ genre, grid }: Puzzle): KeyLine[] {
  return keyedLayers(genre).flatMap((layer) => {
    if (!layer.key?.along) return [];
    const { rows, columns } = latticeOf(grid, layer.key.along);
    const [prefix, first] = [layer.ownGrid ? `${layer.name}:` : "", layer.key.along === "cells" ? 1 : 0];
    return [
      ...rows.map((points, i) => ({ name: `${prefix}r${first + i}`, layer, points, side: "left" as const, index: i })),
      ...columns.map((points, i) => ({
        name: `${prefix}c${first + i}`,
        layer,
        points,
        side: "top" as const,
        index: i,
      })),
    ];
  });
}

/** Its key needs marked lines, and it has none. */
export const lacksKeyLines = (puzzle: Puzzle): boolean =>
  !puzzle.attached.key?.length && markableLines(puzzle).length > 0;

export function readKeyLines(puzzle: Puzzle, field: Field): KeyLine[] {
  const lines = markableLines(puzzle);
  return asItems(field, "[r2, c5]", /[,;]|(?<=\d)\s/).map((item) => {
    if (lines.length === 0) reject(item, `the key of ${puzzle.genre.name} has no marked lines.`);
    const { text } = asText(item);
    const line = lines.find(({ name }) => name === plainText(text).toLowerCase().replace(/\s/g, ""));
    return (
      line ??
      reject(item, `${quoted(text)} is no line of this grid. They run from ${lines[0].name} to ${lines.at(-1)?.name}.`)
    );
  });
}
