import type { Budget, Task } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { listed, quoted } from "../base/words.ts";
import { keyedLayers, lacksKeyLines } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type RightAnswer, UNSOUND } from "../solve/right-answer.ts";
import { type Solved, solve, type Verdict } from "../solve/solve.ts";
import type { ProvenPuzzle } from "./contest.ts";
import { keysOf } from "./find-keys.ts";
import { keyOf } from "./keys.ts";
import { readTypedKey } from "./typed-key.ts";

interface Findings {
  /** Each of these keeps the contest from being run. */
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

export interface Proof extends Findings {
  readonly verdict?: Verdict;
  /** Present if there are no faults. */
  readonly answer?: Pick<ProvenPuzzle, "solution" | "keys" | "restriction">;
}

/** Solves a puzzle afresh, whatever its file says, and holds it to what a contest needs. */
export function* prove(puzzle: Puzzle, budget: Budget): Task<Proof> {
  try {
    if (keyedLayers(puzzle.genre).length === 0) throw new InputError(`${puzzle.genre.name} has no answer key.`);
    const solved = yield* solve(puzzle, budget);
    const { verdict, solutions, images = solutions, warning, candidates } = solved;
    if (verdict !== "unique") return { verdict, faults: [UNSOUND[verdict]], warnings: [] };
    const stored = puzzle.attached.solution;
    const restriction = candidates?.find((candidate) => candidate.verdict === verdict);
    const hidden = yield* hiddenRules(puzzle, solved, budget);
    const faults = [
      ...(stored && !images.some((image) => image.equals(stored)) ? ['The "solution" in its file is wrong.'] : []),
      ...(yield* unmarkedLines(puzzle, { verdict, solutions: images, restriction }, budget)),
      ...hidden.faults,
    ];
    const warnings = [...(warning ? [warning] : []), ...hidden.warnings];
    if (faults.length > 0) return { verdict, faults, warnings };
    // A plug-in's key that the form would turn back shows here, and not in mid-contest.
    const keys = images.map((image) => readTypedKey(puzzle, keyOf(puzzle, image, puzzle.attached.key ?? [])));
    const answer = { solution: solutions[0], keys: [...new Set(keys)], restriction: candidates?.[0].sentence };
    return { verdict, faults, warnings, answer };
  } catch (error) {
    if (error instanceof InputError) return { faults: [error.message], warnings: [] };
    throw error;
  }
}

function* unmarkedLines(puzzle: Puzzle, answer: RightAnswer, budget: Budget): Task<string[]> {
  if (!lacksKeyLines(puzzle)) return [];
  const { lines } = (yield* keysOf(puzzle, answer, budget)).report;
  return [`No lines are marked for its key. Write them into the puzzle${lines ? `: key: [${lines.join(", ")}]` : "."}`];
}

/** A hidden rule must be written down, and entrants, who do not see it, must arrive at the same solution. */
function* hiddenRules(puzzle: Puzzle, { solutions, candidates = [] }: Solved, budget: Budget): Task<Findings> {
  const secret = puzzle.genre.keys?.find((key) => key.isSecret?.(puzzle));
  if (!secret || candidates.length === 0) return { faults: [], warnings: [] };
  const [name] = secret.keys;
  const written = candidates.find(({ verdict }) => verdict === "unique")?.name ?? candidates[0].name;
  if (puzzle.get(secret) === undefined)
    return {
      faults: [`Its hidden rule is not written down. Write it into the puzzle: ${name}: ${written}`],
      warnings: [],
    };
  try {
    const seen = yield* solve(puzzle.with(secret, undefined), budget);
    if (seen.verdict === "unique" && seen.solutions[0].equals(solutions[0])) return { faults: [], warnings: [] };
    if (seen.verdict === "timeout")
      return { faults: [], warnings: [`Time ran out before its example was held against its ${name}.`] };
    const names = (seen.candidates ?? []).map((candidate) => candidate.name);
    const message = `Its ${name} is ${quoted(written)}, but what entrants see points to ${listed(names.map(quoted), "or")}, and that does not leave the same one solution.`;
    return names.includes(written) ? { faults: [], warnings: [message] } : { faults: [message], warnings: [] };
  } catch (error) {
    if (error instanceof InputError)
      return { faults: [`Entrants cannot work out its ${name}. ${error.message}`], warnings: [] };
    throw error;
  }
}
