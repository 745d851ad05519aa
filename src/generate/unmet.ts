// Why a request ended without a puzzle, and what to try.
import type { Budget, Task } from "../base/budget.ts";
import { counted, listed, quoted } from "../base/words.ts";
import { closesCell } from "../clues/tokens.ts";
import { Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Request } from "./generate.ts";
import { patienceFor } from "./questions.ts";
import { heedsPuzzle } from "./survey.ts";

export const STAGES = ["solution", "clues", "uniqueness", "difficulty", "sample"] as const;
export type Stage = (typeof STAGES)[number];

/** What the rules allow on a grid without clues. `clash` has rules that leave no solution between them. */
export type EmptyGrid =
  | { readonly solutions: "some" | "unknown" }
  | { readonly solutions: "none"; readonly clash: readonly Rule[]; readonly isHopeless: boolean };

const MOST_LOOKS = 6;

/** How far the tries for one puzzle have got. */
export class Logbook {
  tries = 0;
  /** Of the present try. */
  stage: Stage = "solution";
  furthest: Stage = "solution";
  emptyGrid: EmptyGrid = { solutions: "unknown" };
  private looks = 0;

  begin(): void {
    this.tries++;
    this.stage = "solution";
  }

  reach(stage: Stage): void {
    if (STAGES.indexOf(stage) > STAGES.indexOf(this.stage)) this.stage = stage;
    if (STAGES.indexOf(stage) > STAGES.indexOf(this.furthest)) this.furthest = stage;
  }

  /** No clue, area or setting could help. */
  get isHopeless(): boolean {
    return this.emptyGrid.solutions === "none" && this.emptyGrid.isHopeless;
  }

  /** Areas and settings differ from try to try, so an answer of none is checked a few times. */
  *lookAt(blank: Puzzle, budget: Budget): Task<void> {
    const varies = blank.genre.keys?.some(({ editing }) => editing?.kind === "areas" || editing?.kind === "number");
    if (this.emptyGrid.solutions === "some" || this.looks++ >= (varies ? MOST_LOOKS : 1)) return;
    function* outcome(rules: readonly Rule[]): Task<"some" | "none" | "unknown"> {
      const { solver } = yield* Encoding.of(blank.under(rules), budget);
      const { status } = yield* solver.solving({ conflicts: 2 * patienceFor(blank) });
      if (solver.exhausted) throw solver.exhaustion();
      return status === "sat" ? "some" : status === "unsat" ? "none" : "unknown";
    }
    const { genre } = blank;
    const solutions = yield* outcome(genre.rules);
    if (solutions === "some") this.emptyGrid = { solutions };
    if (solutions !== "none" || this.emptyGrid.solutions === "none") return;
    let clash = genre.rules;
    this.emptyGrid = { solutions, clash, isHopeless: false };
    // Those that read the puzzle go first, since a clash without them is one for good.
    const heeding = genre.rules.filter((rule) => heedsPuzzle(genre, rule));
    for (const rule of new Set([...heeding, ...genre.rules])) {
      const rest = clash.filter((other) => other !== rule);
      if ((yield* outcome(rest)) === "none") clash = rest;
    }
    // Blocked cells and settings change what most layers can hold.
    const isPlain = !genre.grid.some(closesCell) && !varies;
    const isFixed = [...genre.answer, ...(genre.hidden ?? [])].every(
      ({ kind }) => kind === "cells" || (isPlain && /^(numbers|.*-lines|.*regions)$/.test(kind)),
    );
    this.emptyGrid = { solutions, clash, isHopeless: isFixed && !clash.some((rule) => heeding.includes(rule)) };
  }
}

/** No puzzle was found. The message says how far the generator got, and what to try. */
export class Unmet extends Error {
  /** The furthest that any try got. */
  readonly stage: Stage;
  /** Whether the rules have any solution on a grid of this size without clues. */
  readonly emptyGrid: EmptyGrid["solutions"];

  constructor(
    genre: Genre,
    request: Omit<Request, "seed">,
    log: Logbook,
    /** What ran out, if the search was cut short. */
    readonly spent?: "time" | "memory",
  ) {
    super(sayUnmet(genre, request, log, spent));
    this.stage = log.furthest;
    this.emptyGrid = log.emptyGrid.solutions;
  }
}

function sayEmptyGrid(empty: EmptyGrid, { keys = [] }: Genre): string {
  const varied = keys.filter(({ editing }) => editing?.kind === "areas" || editing?.kind === "number");
  const grid = `an empty grid of this size${varied.length > 0 ? `, with the ${listed(varied.map((key) => quoted(key.keys[0])))} that were tried` : ""}`;
  if (empty.solutions !== "none")
    return empty.solutions === "some"
      ? "The rules do have a solution on an empty grid of this size."
      : "Whether the rules have a solution on an empty grid of this size was not settled.";
  const ids = listed(empty.clash.map(({ id }) => quoted(id)));
  const cause =
    empty.clash.length > 1 ? `${ids} cannot hold together` : `${ids || "the answer's own form"} cannot hold`;
  return `The rules have no solution on ${grid}: ${cause}.`;
}

function sayUnmet(genre: Genre, request: Omit<Request, "seed">, log: Logbook, spent: string | undefined): string {
  const { width, height, difficulty } = request;
  const symmetry = request.symmetry !== "none" && request.symmetry;
  const wanted = [difficulty, `${width}x${height}`, genre.name, symmetry && `with ${symmetry} symmetry`]
    .filter(Boolean)
    .join(" ");
  const emptyGrid = sayEmptyGrid(log.emptyGrid, genre);
  if (log.isHopeless) return `There is no ${wanted}. ${emptyGrid} No clue can mend that. Change a rule, or the size.`;
  const hasClues = genre.grid.length > 0 || (genre.keys ?? []).length > 0;
  const [stage, ...remedies] = {
    solution: [
      "finding a solution: none was found for any layout",
      spent ? "a smaller size" : "another size",
      "solving a small puzzle of your own, which shows any rules that clash",
    ],
    clues: [
      "finding clues: there were solutions, but no clues that let one keep all the rules",
      "another size",
      "checking a puzzle and answer of your own",
    ],
    uniqueness: [
      "making the solution unique: others remained with every clue that could be added",
      "a smaller size",
      hasClues ? "a kind of clue that tells more" : "giving the genre some clues",
      "one more rule",
    ],
    difficulty: difficulty
      ? [
          `tuning the difficulty: there were unique puzzles, but none was ${difficulty}`,
          "another difficulty",
          "another size",
        ]
      : ["tuning the difficulty: there were unique puzzles, but each had a step too hard for people", "a smaller size"],
    sample: ["choosing a fair sample: there were unique puzzles, but none showed the genre well", "a larger size"],
  }[log.furthest];
  const advice = [spent === "time" && "a longer time limit", symmetry && "no symmetry", ...remedies];
  const effort = spent ? `the ${spent} allowed` : counted(log.tries, "layout");
  return `No ${wanted} was found in ${effort}. It stopped at ${stage}. ${emptyGrid} Try ${listed(
    advice.flatMap((each) => each || []),
    "or",
  )}.`;
}
