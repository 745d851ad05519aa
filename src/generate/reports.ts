import type { Budget, Task } from "../base/budget.ts";
import { type ClashReport, clashReport, type NamedClue, namedClue } from "../explain/reports.ts";
import { readPuzzles } from "../formats/puzzle-file.ts";
import { fileOf, type PuzzleFile, yamlOf } from "../formats/write.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { orElse } from "../solve/session.ts";
import { solve, type Verdict } from "../solve/solve.ts";
import { generate, type Request } from "./generate.ts";
import type { Tidied } from "./tidy.ts";
import { Logbook, Unmet } from "./unmet.ts";

/** This shape is public: the library returns it, and the command line prints it as JSON. */
export interface TidyReport {
  verdict: Verdict;
  /** False if time ran out, so that `spare` may lack some. */
  complete: boolean;
  /** For a unique puzzle: each clue that could go by itself. Those with `together` can all go at once. */
  spare?: (NamedClue & { becomes?: string; together: boolean })[];
  /** For an ambiguous puzzle: changes that make it unique, and the puzzle file with them made. */
  suggestion?: { add: NamedClue[]; remove: NamedClue[]; redraw: string[]; puzzle?: PuzzleFile };
  clash?: ClashReport;
}

export function tidyReport(puzzle: Puzzle, { verdict, complete, spare, suggestion, clash }: Tidied): TidyReport {
  const report: TidyReport = { verdict, complete };
  if (spare)
    report.spare = spare.map(({ clue, becomes, together }) => ({
      ...namedClue(puzzle, clue),
      ...(becomes && { becomes }),
      together,
    }));
  if (suggestion) {
    const [add, remove] = [suggestion.add, suggestion.remove].map((clues) =>
      clues.map((clue) => namedClue(puzzle, clue)),
    );
    report.suggestion = { add, remove, redraw: [...suggestion.redraw] };
    if (puzzle.genre.keys?.every(({ write }) => write) ?? true) report.suggestion.puzzle = fileOf(suggestion.puzzle);
  }
  if (clash) report.clash = clashReport(puzzle, clash);
  return report;
}

/** The `number`th puzzle of a seed, read back from its own file and proved unique once more. Throws `Unmet` if none is found. */
export function* generateProved(genre: Genre, request: Request, number: number, budget: Budget): Task<Puzzle> {
  const log = new Logbook();
  const puzzle = yield* orElse(proved(genre, request, number, budget, log), (spent) => {
    throw new Unmet(genre, request, log, spent);
  });
  if (!puzzle) throw new Unmet(genre, request, log);
  return puzzle;
}

function* proved(
  genre: Genre,
  request: Request,
  number: number,
  budget: Budget,
  log: Logbook,
): Task<Puzzle | undefined> {
  const { width, height, seed } = request;
  const made = yield* generate(genre, { ...request, seed: `${seed}/${number}` }, budget, log);
  if (!made) return undefined;
  const id = `${genre.id}-${width}x${height}-${seed}-${number}`;
  const meta = { ...made.rating, ...Object(made.puzzle.attached.meta) };
  return yield* provedAgain(made.puzzle.attach({ id, meta, solution: made.solution }), budget);
}

/** A puzzle read back from its own file, and proved to have just the solution that it carries. */
export function* provedAgain(made: Puzzle, budget: Budget): Task<Puzzle> {
  const { genre, attached } = made;
  const file = yamlOf(fileOf(made));
  // A twist may go by its base's id, and its file then means the base by it.
  const base = genre.source?.isShipped ? undefined : genre.source?.base;
  const [puzzle] = readPuzzles(file, base ? [base, genre] : [genre]);
  const { verdict, solutions, images = solutions } = yield* solve(puzzle, budget);
  if (verdict === "timeout") budget.check();
  if (verdict !== "unique" || !images.some((image) => puzzle.attached.solution?.equals(image)))
    throw new Error(`the puzzle ${attached.id} did not prove unique when it was read back`);
  return puzzle;
}
