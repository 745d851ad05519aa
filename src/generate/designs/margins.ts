// Genres with a clue above every column and left of every row.
import { range } from "../../base/lists.ts";
import { keyClues, withoutClues } from "../../puzzle/clues.ts";
import { YES } from "../../puzzle/marks.ts";
import { solvedAtRandom } from "../layout.ts";
import { withMargins } from "../offers.ts";
import type { Draft, Setter } from "../setter.ts";
import { approved, type Design, done, draftWith, dressedIn, marksOf, redrawn, withTokens } from "./design.ts";
import { Matching } from "./matching.ts";
import { draftWithValues, valuesOf } from "./values.ts";

const framed = (draft: Draft | undefined): Draft | undefined => draft && dressedIn(draft, withMargins(draft));

const withoutMargins = ({ puzzle }: Draft) => withoutClues(puzzle, keyClues(puzzle));

/** Noise that is blurred into patches, as in a picture. */
function picture({ grid, random }: Setter, fullness: number): Set<number> {
  const noise = grid.points.map(() => random.fraction());
  const weight = random.pick([1.5, 2.5, 4]);
  const blurred = grid.points.map((cell) => {
    const around = [...grid.neighbours(cell), ...grid.touching(cell)];
    return noise[cell] + (weight * around.reduce((sum, next) => sum + noise[next], 0)) / Math.max(1, around.length);
  });
  return new Set(grid.points.toSorted((a, b) => blurred[b] - blurred[a]).slice(0, Math.ceil(fullness * grid.size)));
}

export const pictureWithRuns: Design = {
  home: "nonogram",
  needs: ["runs"],
  late: ["runs"],
  taste: { hasMargins: true },
  *start(setter, blank) {
    const shaded = picture(setter, setter.random.pick([0.48, 0.53, 0.58]));
    return framed(
      yield* approved(
        setter,
        draftWith(blank, (cell) => shaded.has(cell)),
      ),
    );
  },
  vary: (_, draft, cell) =>
    done(framed(draftWith(draft.puzzle, (other) => (marksOf(draft)[other] === YES) !== (other === cell)))),
  dullness(draft) {
    const { rows, columns, size } = draft.puzzle.grid;
    return (
      [...rows, ...columns].filter((line) => line.every((cell) => marksOf(draft)[cell] !== YES)).flat().length / size
    );
  },
};

export const sumsInMargins: Design = {
  home: "doppelblock",
  needs: ["sum-between"],
  late: ["sum-between"],
  suffices: ({ width, difficulty }) => width <= (difficulty === "easy" ? 6 : 7),
  taste: { hasMargins: true },
  *start(setter, blank) {
    const { grid, random } = setter;
    const draft = yield* solvedAtRandom(setter, blank);
    if (!draft) return undefined;
    // The solver leaves its empty cells in much the same places each time.
    const [rows, columns] = [random.shuffled(range(grid.height)), random.shuffled(range(grid.width))];
    const values = valuesOf(draft);
    const shuffled = grid.points.map((cell) => values[grid.at(rows[grid.row(cell)], columns[grid.column(cell)])]);
    return framed(yield* approved(setter, draftWithValues(blank, shuffled)));
  },
  *vary(setter, draft, cell) {
    return framed(yield* redrawn(setter, draft, withoutMargins(draft), cell));
  },
};

/** A tree of its own beside each tent. Those that stand already stay if they can, unless they are `felled`. */
function planted(
  { grid, random }: Setter,
  draft: Draft,
  old: readonly string[],
  felled: readonly number[],
): Draft | undefined {
  const isTent = (cell: number): boolean => marksOf(draft)[cell] === YES;
  const matching = new Matching(random, (tent) => grid.neighbours(tent));
  const owners = matching.holders;
  const plant = (tent: number, may: (cell: number) => boolean): boolean =>
    matching.place(tent, (cell) => !isTent(cell) && may(cell));
  const stands = (cell: number): boolean => old[cell] !== "." && !felled.includes(cell);
  const lacking = grid.points.filter((cell) => isTent(cell) && !plant(cell, stands));
  const isPlanted = lacking.every((tent) => plant(tent, (cell) => !owners.has(cell)) || plant(tent, () => true));
  return isPlanted ? withTokens(draft, (cell) => (owners.has(cell) ? "t" : ".")) : undefined;
}

export const partnersBesideObjects: Design = {
  home: "tents",
  needs: ["pairs", "line-count"],
  late: ["pairs", "line-count"],
  lays: ["tree"],
  isLopsided: true,
  taste: { hasMargins: true, fullness: 0.2 },
  *start(setter, blank) {
    const draft = yield* solvedAtRandom(setter, blank);
    return framed(draft && planted(setter, draft, blank.tokens, []));
  },
  round: (setter, draft) => framed(planted(setter, draft, draft.puzzle.tokens, [])),
  vary(setter, draft, cell) {
    const { grid, random } = setter;
    const near = [cell, ...grid.touching(cell)];
    const tents = near.filter((each) => marksOf(draft)[each] === YES);
    const [from, to] = tents.length > 0 && random.chance(0.4) ? [random.pick(tents), random.pick(near)] : [];
    const moved = draftWith(draft.puzzle, (each) => each === to || (each !== from && marksOf(draft)[each] === YES));
    const isLost = to !== from && tents.includes(to ?? -1);
    return done(
      isLost
        ? undefined
        : framed(
            planted(
              setter,
              moved,
              draft.puzzle.tokens,
              near.filter(() => random.chance(0.6)),
            ),
          ),
    );
  },
};
