import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { examplePuzzle, readGenres, readPuzzles } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { Board, carried, firstViolation } from "../../src/puzzle/board.ts";
import { cluesOf, withoutClues } from "../../src/puzzle/clues.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { NO, OPEN, YES } from "../../src/puzzle/marks.ts";
import { cluesMayMend, withCluesToCome } from "../../src/setting/more-clues.ts";
import { outlookOf } from "../../src/setting/outlook.ts";
import { resolved } from "../../src/solve/session.ts";
import { ifLegal, varied } from "../../src/verify/random-puzzles.ts";
import { show } from "../support/files.ts";
import { litsOf, ROUNDS, SEED, solutionsOf } from "../support/solving.ts";

const read = (text) => readPuzzles(text, GENRES)[0];
const exampleOf = (id) => fileOf(examplePuzzle(GENRES.find((genre) => genre.id === id)));
const twistOf = (id, rules, more = {}) =>
  read(JSON.stringify({ ...exampleOf(id), solution: undefined, ...rules, ...more }));

const BLOCKS = { clues: { hole: "blocked" } };
const SOURCES = [
  ...GENRES.filter(({ gridless }) => !gridless).map((genre) => [genre.id, () => examplePuzzle(genre)]),
  ...readdirSync("examples/twists").map((name) => [
    name,
    () => examplePuzzle(readGenres(readFileSync(`examples/twists/${name}`, "utf8"), [])[0]),
  ]),
  ...["sudoku", "skyscrapers", "fillomino", "shikaku", "araf", "plot-twist", "nurikabe"].map((id) => [
    `${id} with blocked cells`,
    () => twistOf(id, BLOCKS),
  ]),
  ...[
    ["nurikabe", "cipher"],
    ["shikaku", "1 liar"],
    ["akari", "may lie"],
    ["hashi", "cipher"],
  ].map(([id, numbers]) => [
    `${id} with ${numbers}`,
    () => twistOf(id, { numbers }, numbers === "1 liar" ? { grid: "2 . 3\n. 3 .\n" } : {}),
  ]),
];

/** The solution as marks of the draft. A bridge is cut where the draft could get an island, and other marks go by name. */
function asMarksOf(draft, puzzle, solution) {
  const marks = draft.genre.answer.map((layer, i) => {
    const [ours, theirs, view] = [layer.marks(draft), layer.marks(puzzle), solution.views[i]];
    if (layer.kind === "bridges") {
      const { spans } = layer.view(draft, new Int8Array(ours.count));
      const countOn = (span) => view.count(view.spans.along[spans.along.indexOf(span)]);
      return Int8Array.from({ length: ours.count }, (_, mark) => (countOn(mark >> 1) > mark % 2 ? YES : NO));
    }
    const made = new Set([...view.marks.keys()].filter((mark) => view.marks[mark] === YES).map(theirs.name));
    return Int8Array.from({ length: ours.count }, (_, mark) => (made.has(ours.name(mark)) ? YES : NO));
  });
  return Board.of(draft, marks);
}

/** The puzzle, and others with a solution that it leads to by random changes. */
function* solvedNear(start, random, count) {
  let puzzle = start;
  let [solution] = solutionsOf(puzzle, 1);
  for (let i = 0; i < count; i++) {
    yield [puzzle, solution];
    for (let tries = 0; tries < 6; tries++) {
      const next = varied(puzzle, random);
      const [found] = next ? solutionsOf(finish(resolved(next, new Budget())), 1) : [];
      if (found) [puzzle, solution] = [finish(resolved(next, new Budget())), found];
    }
  }
}

/** With some clues taken out, and perhaps their cells marked as places. */
function draftOf(puzzle, random, round) {
  const isPlaced = round % 2 === 1;
  const share = random.pick([0.1, 0.3, 0.6, 1]);
  const all = cluesOf(puzzle).filter(({ removeFrom }) => !isPlaced || removeFrom(puzzle).tokens !== puzzle.tokens);
  const rest = withoutClues(puzzle, random.shuffled(all).slice(0, Math.ceil(share * all.length)));
  const places = puzzle.grid.points.filter((cell) => rest.tokens[cell] !== puzzle.tokens[cell]);
  return ifLegal(rest) && (isPlaced ? rest.attach({ places }) : rest);
}

describe("what follows whatever clues are added", () => {
  test.each(SOURCES)("%s: agrees with the solution of a puzzle that has more", (name, source) => {
    const random = new Random(`${name} more clues ${SEED}`);
    let round = 0;
    for (const [puzzle, solution] of solvedNear(finish(resolved(source(), new Budget())), random, 2 * ROUNDS)) {
      for (const draft of [round++, round++].flatMap((each) => draftOf(puzzle, random, each) ?? [])) {
        const context = `${show(fileOf(draft))}from\n${show(fileOf(puzzle))}`;
        const awaiting = withCluesToCome(draft);
        const meant = asMarksOf(awaiting, puzzle, solution);
        // Both models allow the whole solution, so that nothing which either forces can go against it.
        for (const explaining of [false, true]) {
          const model = finish(Encoding.of(awaiting, new Budget(), explaining));
          const assumptions = [...model.uses.map(({ enabled }) => enabled), ...litsOf(model, meant)];
          expect(model.solver.solve({ assumptions }).status, context).toBe("sat");
        }
        const same = !cluesMayMend(puzzle.genre) && carried(solution, puzzle, draft);
        if (same) expect(firstViolation(draft, same), context).toBeUndefined();
        if (round > 2) continue;
        const { verdict, forced, asItStands } = finish(outlookOf(draft, new Budget()));
        expect(verdict, context).toBe(
          asItStands.verdict === "unique" && !draft.attached.places?.length ? "unique" : "open",
        );
        const wrong = forced.views.flatMap(({ marks }, i) =>
          [...marks.keys()].filter((mark) => marks[mark] !== OPEN && marks[mark] !== meant.views[i].marks[mark]),
        );
        expect(wrong, context).toEqual([]);
      }
    }
  });
});
