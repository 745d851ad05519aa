import type { Encoding } from "../../puzzle/encoding.ts";
import type { AnswerLayer } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { FALSE, type Lit, TRUE } from "../../sat/literal.ts";
import { valuesOf } from "../words/layers.ts";
import { type Num, oneOf } from "./amount.ts";
import type { Gates } from "./gates.ts";

/** For a layer of numbers or symbols: what each cell holds. */
export function writtenIn(layer: AnswerLayer, puzzle: Puzzle, model: Encoding, gates: Gates): (cell: number) => Num {
  const [all, marks] = [valuesOf(layer, puzzle), model.litsOf(layer)];
  const positions = new Map(all.map((value, i) => [value, i]));
  const inOrder = all.toSorted((a, b) => a - b);
  const known: Num[] = [];
  const numberAt = (cell: number): Num => {
    const is = (value: number): Lit => {
      const position = positions.get(value);
      return position === undefined ? FALSE : marks[cell * all.length + position];
    };
    const left = inOrder.filter((value) => !model.isFalse(is(value)));
    const present = layer.mayBeEmpty || model.doubtful.has(cell) ? gates.or(left.map(is)) : TRUE;
    return (
      left.find((value) => model.isTrue(is(value))) ??
      oneOf(gates, left.length === all.length ? inOrder : left, is, present)
    );
  };
  return (cell) => {
    if (cell < puzzle.grid.size) known[cell] ??= numberAt(cell);
    return known[cell];
  };
}
