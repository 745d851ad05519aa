import { listed } from "../../../base/words.ts";
import { letter, symbolToken } from "../../../clues/tokens.ts";
import { quartersOf } from "../../../grid/steps.ts";
import type { Rule } from "../../../puzzle/genre.ts";
import { NO, OPEN, YES } from "../../../puzzle/marks.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";
import { type Holds, noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import type { LetterLoop } from "./letter-loops.ts";
import { letterLoops } from "./letter-loops.ts";

const CLEAR_LETTERS = ruleOf("field-trespass", "clear-letters");
const outsider = symbolToken("X", "a cell that no loop surrounds");

/** Every cell with a letter, X included. */
const cluesOf = (puzzle: Puzzle): [number, string][] => [
  ...puzzle.clues(letter),
  ...[...puzzle.clues(outsider).keys()].map((cell): [number, string] => [cell, "X"]),
];

/** By quarter of a cell: YES inside the loop and NO outside, as far as settled steps lead in from the rim. */
function surrounded({ steps, marks }: LetterLoop): Int8Array {
  const { graph, outside, parting } = quartersOf(steps.grid);
  const sides = new Int8Array(graph.size);
  sides[outside] = NO;
  const reached = [outside];
  for (const from of reached) {
    for (let arc = graph.firstArc[from]; arc < graph.firstArc[from + 1]; arc++) {
      const to = graph.arcTarget[arc];
      const mark = marks[parting[graph.arcEdge[arc]]];
      if (mark === OPEN || sides[to] !== OPEN) continue;
      sides[to] = mark === YES ? -sides[from] : sides[from];
      reached.push(to);
    }
  }
  return sides;
}

const MOST_LETTERS_NAMED = 4;

/** Names the letters whose sides of a loop have spread until they meet, with only an open step between. */
function sayParting(puzzle: Puzzle, name: string, drawn: readonly Lit[], holds: Holds): string | undefined {
  const { graph, outside, parting } = quartersOf(puzzle.grid);
  const sides = new Map([[outside, { source: "the rim", isInside: false, isOwn: false }]]);
  for (const [cell, clue] of cluesOf(puzzle)) {
    const side = { source: puzzle.grid.name(cell), isInside: clue === name, isOwn: clue === name };
    for (let quarter = 0; quarter < 4; quarter++) sides.set(4 * cell + quarter, side);
  }
  const [own, others] = [new Set<string>(), new Set<string>()];
  for (const [from, side] of sides) {
    for (let arc = graph.firstArc[from]; arc < graph.firstArc[from + 1]; arc++) {
      const [line, met] = [drawn[parting[graph.arcEdge[arc]]], sides.get(graph.arcTarget[arc])];
      const isSettled = holds(line) || holds(not(line));
      if (isSettled && !met) sides.set(graph.arcTarget[arc], { ...side, isInside: side.isInside !== holds(line) });
      if (isSettled || !met || met.isInside === side.isInside) continue;
      for (const { source, isOwn } of [side, met]) (isOwn ? own : others).add(source);
    }
  }
  if (Math.max(own.size, others.size) > MOST_LETTERS_NAMED)
    return `The loop of ${name} must have each ${name} inside, and all else outside.`;
  const [inner, outer] = [own, others].map((names) => listed([...names]));
  const halves = [inner && `${inner} inside`, outer && `${outer} outside`].filter(Boolean);
  return halves.length > 0 ? `The loop of ${name} must have ${halves.join(", and ")}.` : undefined;
}

export const encloses: Rule = {
  id: "encloses",
  lasts: true,
  sentence: "A loop surrounds every cell with its letter, and no other letter and no X.",
  *check(puzzle, board) {
    const { steps, loops, faults } = board.get(letterLoops);
    // In a twist that lets a loop cut through a letter, one may yet do so.
    const cuts = ruleLike(puzzle.genre, CLEAR_LETTERS) ? [YES] : [YES, OPEN];
    for (const loop of loops) {
      if (faults.has(loop.letter)) continue;
      const sides = surrounded(loop);
      for (const [cell, clue] of cluesOf(puzzle)) {
        const isCut = steps.diagonals(cell).some((step) => cuts.includes(loop.marks[step]));
        const isOwn = clue === loop.letter;
        if (isCut || !sides.subarray(4 * cell, 4 * cell + 4).includes(isOwn ? NO : YES)) continue;
        const verb = isOwn ? "leaves out" : "surrounds";
        const message = `The loop of ${loop.letter} ${verb} the ${clue} at ${puzzle.grid.name(cell)}.`;
        yield { at: { cells: [cell] }, message };
      }
    }
  },
  encode(puzzle, model) {
    const { graph, outside, parting } = quartersOf(puzzle.grid);
    for (const { letter: name, drawn } of model.get(letterLoops)) {
      const inside = [...model.bools(outside), FALSE];
      for (const [cell, clue] of cluesOf(puzzle)) {
        model.because(() => ({
          at: { cells: [cell] },
          message: `The ${clue} at ${puzzle.grid.name(cell)} lies ${clue === name ? "inside" : "outside"} the loop of ${name}.`,
        }));
        for (const lit of inside.slice(4 * cell, 4 * cell + 4)) model.require(clue === name ? lit : not(lit));
      }
      model.because(() => ({ at: {}, message: `The loop of ${name} runs just where its inside meets its outside.` }));
      noteDetails(model, {
        demand: (holds) => sayParting(puzzle, name, drawn, holds),
        breach: () => `The loop of ${name} cannot take in every ${name} and leave out all other letters.`,
      });
      for (const [edge, [one, other]] of graph.edges.entries()) {
        model.differ(inside[one], inside[other], drawn[parting[edge]]);
      }
    }
  },
};
