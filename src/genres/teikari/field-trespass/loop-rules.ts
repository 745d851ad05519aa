import { StepLines } from "../../../answers/step-lines.ts";
import { range } from "../../../base/lists.ts";
import { listed } from "../../../base/words.ts";
import { letter } from "../../../clues/tokens.ts";
import { atMost, countOf } from "../../../model/counts.ts";
import { noEarlyLoop, passesThrough } from "../../../model/loops.ts";
import type { Remark, Rule } from "../../../puzzle/genre.ts";
import { sayPoint, whereabouts } from "../../../puzzle/line-words.ts";
import { NO, OPEN, YES } from "../../../puzzle/marks.ts";
import { not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { type LetterLoop, letterLoops } from "./letter-loops.ts";

const EIGHT = range(8);

export const loopForEachLetter: Rule = {
  id: "loops",
  lasts: true,
  sentence:
    "Draw one closed loop for each letter but X, from dot to dot along sides and diagonals of cells. A loop never meets itself.",
  *check(puzzle, board) {
    const { loops, faults } = board.get(letterLoops);
    yield* faults.values();
    for (const loop of loops) {
      if (faults.has(loop.letter)) continue;
      yield* loopFaults(loop);
      if (loop.marks.some((mark) => mark !== NO)) continue;
      const cells = [...puzzle.clues(letter)].filter(([, name]) => name === loop.letter).map(([cell]) => cell);
      yield { at: { cells }, message: `There is no loop for ${loop.letter}.` };
    }
  },
  encode({ grid, genre }, model) {
    for (const loop of model.get(letterLoops)) {
      const name = `The loop of ${loop.letter}`;
      // The few clauses of `gentleTurns` say this too, so it is only needed where they may be switched off.
      for (const dot of model.explaining || !genre.rules.some(({ check }) => check === gentleTurns.check)
        ? grid.dots.points
        : []) {
        model.because(() => ({
          at: { dots: [dot] },
          message: `${name} neither ends nor meets itself at ${sayPoint(grid.dots, dot)}.`,
        }));
        passesThrough(model, loop, dot);
      }
      for (const cell of grid.points) {
        model.because(() => ({ at: { cells: [cell] }, message: `${name} cannot cross itself in ${grid.name(cell)}.` }));
        model.forbid(loop.lines.steps.diagonals(cell).map((step) => loop.drawn[step]));
      }
      model.because(() => ({ at: {}, message: `There must be a loop for ${loop.letter}.` }));
      model.clause(loop.visited);
      model.because(() => ({ at: {}, message: `${name} cannot close before it has taken in all its lines.` }));
      noEarlyLoop(model, loop);
    }
  },
};

function* loopFaults(loop: LetterLoop): Generator<Remark> {
  const { steps, marks } = loop;
  const { grid, dots } = steps;
  const name = `The loop of ${loop.letter}`;
  const degrees = dots.points.map((dot) => loop.headings(dot).length);
  for (const [dot, degree] of degrees.entries()) {
    const ends = degree === 1 && EIGHT.every((heading) => loop.toward(dot, heading) !== OPEN);
    if (ends || degree > 2)
      yield { at: { dots: [dot] }, message: `${name} ${ends ? "ends" : "meets itself"} at ${sayPoint(dots, dot)}.` };
  }
  for (const cell of grid.points) {
    if (steps.diagonals(cell).every((step) => marks[step] === YES))
      yield { at: { cells: [cell] }, message: `${name} crosses itself in ${grid.name(cell)}.` };
  }
  const pieces = steps.groups(
    (dot) => degrees[dot] > 0,
    (step) => marks[step] === YES,
  );
  const closed = pieces.find((piece) => piece.every((dot) => degrees[dot] >= 2));
  if (closed && pieces.length > 1)
    yield {
      at: { dots: closed },
      message: `${name} closes through ${sayPoint(dots, closed[0])} without its other lines.`,
    };
}

/** The headings in which a line may go on, if it came in along `heading`, counted from the dot. */
const onward = (heading: number): number[] => [heading + 3, heading + 4, heading + 5];

export const gentleTurns: Rule = {
  id: "turns",
  lasts: true,
  sentence: "At a dot a loop goes straight on or turns by 45 degrees.",
  leansOn: ["loops"],
  *check({ grid: { dots } }, board) {
    for (const loop of board.get(letterLoops).loops) {
      for (const dot of dots.points) {
        const headings = loop.headings(dot);
        const isSharp = (heading: number): boolean =>
          headings.length > 1
            ? onward(heading).every((next) => loop.toward(dot, next) !== YES)
            : onward(heading).every((next) => loop.toward(dot, next) === NO) &&
              EIGHT.some((other) => loop.toward(dot, other) === OPEN);
        if (!headings.some(isSharp)) continue;
        const verb = headings.length > 1 ? "turns" : "has to turn";
        const message = `The loop of ${loop.letter} ${verb} by more than 45 degrees at ${sayPoint(dots, dot)}.`;
        yield { at: { dots: [dot] }, message };
      }
    }
  },
  encode({ grid: { dots } }, model) {
    for (const { letter: name, lines } of model.get(letterLoops)) {
      for (const dot of dots.points) {
        model.because(() => ({
          at: { dots: [dot] },
          message: `The loop of ${name} turns by at most 45 degrees at ${sayPoint(dots, dot)}.`,
        }));
        noteDetails(model, {
          breach: () => `The loop of ${name} must turn by more than 45 degrees at ${sayPoint(dots, dot)}.`,
        });
        for (const heading of EIGHT) {
          const absent = not(lines.toward(dot, heading));
          if (model.isTrue(absent)) continue;
          model.clause([absent, ...onward(heading).map((next) => lines.toward(dot, next))]);
          model.clause([absent, not(lines.toward(dot, heading + 1))]);
          model.clause([absent, not(lines.toward(dot, heading + 2))]);
        }
      }
    }
  },
};

export const squareCrossings: Rule = {
  id: "crossings",
  lasts: true,
  sentence: "Loops meet only to cross: two at a time, at a right angle and both going straight, at a dot or in a cell.",
  leansOn: ["loops"],
  *check({ grid: { dots } }, board) {
    const { loops } = board.get(letterLoops);
    for (const dot of dots.points) {
      const meeting = loops.filter((loop) => loop.headings(dot).length > 0);
      if (meeting.length < 2) continue;
      const [axis] = meeting[0].headings(dot);
      const keepsTo = (loop: LetterLoop, i: number): boolean =>
        EIGHT.every((turn) => loop.toward(dot, axis + 2 * i + turn) !== (turn % 4 === 0 ? NO : YES));
      if (meeting.length === 2 && meeting.every(keepsTo)) continue;
      const names = listed(meeting.map((loop) => loop.letter));
      const fault = meeting.length > 2 ? "but only two may cross" : "without crossing straight and at a right angle";
      yield { at: { dots: [dot] }, message: `The loops of ${names} meet at ${sayPoint(dots, dot)}, ${fault}.` };
    }
  },
  encode({ grid: { dots } }, model) {
    const loops = model.get(letterLoops);
    if (loops.length < 2) return;
    const { steps } = loops[0].lines;
    const taken = steps.edges.map((_, step) => {
      const users = loops.map(({ drawn }) => drawn[step]);
      model.because(() => ({
        at: steps.place([step]),
        message: `Two loops cannot share a line ${whereabouts(steps.grid, steps.segment(step))}.`,
      }));
      atMost(model, users, 1);
      return model.or(users);
    });
    const anyLoop = new StepLines(steps, taken);
    for (const dot of dots.points) {
      model.because(() => ({
        at: { dots: [dot] },
        message: `If loops meet at ${sayPoint(dots, dot)}, they are two, and cross straight and at a right angle.`,
      }));
      noteDetails(model, {
        breach: () => `Loops meet at ${sayPoint(dots, dot)}, and cannot cross there at a right angle.`,
      });
      const visitors = countOf(
        model,
        loops.map(({ visited }) => visited[dot]),
        3,
      );
      const alone = not(visitors.atLeast(2));
      model.require(not(visitors.atLeast(3)));
      for (const heading of EIGHT) {
        model.clause([alone, not(anyLoop.toward(dot, heading)), anyLoop.toward(dot, heading + 2)]);
        for (const { lines } of loops)
          model.clause([alone, not(lines.toward(dot, heading)), lines.toward(dot, heading + 4)]);
      }
    }
  },
};
