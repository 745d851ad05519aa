import { Budget, type Task } from "../base/budget.ts";
import { groupBy } from "../base/lists.ts";
import { capitalised, counted, someOf, withVerb } from "../base/words.ts";
import type { Place } from "../grid/place.ts";
import { cluesOf, spotOf, withoutClues } from "../puzzle/clues.ts";
import { Encoding, type RuleUse } from "../puzzle/encoding.ts";
import { joinPlaces } from "../puzzle/places.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { orElse } from "../solve/session.ts";
import { type Solved, solve } from "../solve/solve.ts";
import { demandOf, neededBystanders } from "./bystanders.ts";
import { Premises } from "./premises.ts";

/** Why a puzzle has no solution: uses of rules that cannot all hold, and the clues that they rest on. */
export interface Clash {
  /** While these stay, there is no solution, whatever happens to the others. Those that make the demands come first. */
  readonly clues: readonly Clue[];
  readonly uses: readonly RuleUse[];
  readonly text: string;
  readonly at: Place;
}

/** The verdict is known by then, and must not wait long for its reason. */
const MILLISECONDS_FOR_A_CLASH = 5000;
const WORK_FOR_SHRINKING = 8_000_000;

/** Like `solve`, and for a puzzle with no solution also why, if that can be found soon. */
export function* solveWithClash(puzzle: Puzzle, budget: Budget): Task<Solved & { readonly clash?: Clash }> {
  const solved = yield* solve(puzzle, budget);
  if (solved.verdict !== "none" || (solved.candidates?.length ?? 1) > 1) return solved;
  const brief = new Budget(MILLISECONDS_FOR_A_CLASH, {
    get aborted() {
      return budget.spent;
    },
  });
  const known = solved.candidates?.[0].puzzle ?? puzzle;
  return { ...solved, clash: yield* orElse<Clash | undefined>(clashOf(known, brief), () => undefined) };
}

const nameOf = ({ rule, remark }: RuleUse): string => `${rule.id} ${remark().message}`;

function* clashOf(puzzle: Puzzle, budget: Budget): Task<Clash> {
  const all = cluesOf(puzzle);
  // A use comes from a clue if an empty grid has no such use.
  const empty = withoutClues(puzzle, all, budget);
  const general = new Set((yield* Encoding.of(empty, budget, true)).uses.map(nameOf));
  const premises = yield* Premises.of(puzzle, budget);
  const { uses: allUses, solver } = premises.model;
  const particular = new Set(allUses.filter((use) => !general.has(nameOf(use))).map(({ enabled }) => enabled));
  const common = premises.switches.filter((lit) => !particular.has(lit));
  const coreOf = function* (lits: readonly number[]): Task<readonly number[]> {
    const outcome = yield* premises.ask(lits, Number.POSITIVE_INFINITY);
    if (outcome.status !== "unsat") throw new Error("the tagged model has a solution that the plain one lacks");
    return outcome.core;
  };
  const first = yield* coreOf([...common, ...particular]);
  const workLimit = solver.statistics.work + WORK_FOR_SHRINKING;
  const limit = (): boolean => solver.statistics.work > workLimit;
  const ofClues = yield* premises.shrink(
    common,
    first.filter((lit) => particular.has(lit)),
    limit,
  );
  const others = (yield* coreOf([...ofClues, ...common])).filter((lit) => !particular.has(lit));
  const uses = premises.usesOf([...ofClues, ...(yield* premises.shrink(ofClues, others, limit))]);
  const sources = new Set(premises.usesOf(ofClues).flatMap((use) => sourcesOf(puzzle, use, all)));
  const rest = all.filter((clue) => !sources.has(clue));
  const scene = joinPlaces(uses.map(({ remark }) => remark().at));
  const demands = new Set(allUses.map(demandOf));
  const bystanders = yield* neededBystanders(puzzle, rest, spotOf(puzzle.grid, scene), demands, budget);
  const clues = [...sources, ...bystanders];
  const blame = sayBlame([...sources], bystanders, bystanders.length === rest.length);
  return {
    clues,
    uses,
    text: `${blame} ${sayDemands(uses)}`.trim(),
    at: joinPlaces([...(sources.size > 0 ? [] : [scene]), ...clues.map(({ at }) => at)]),
  };
}

const MOST_DEMANDS_TOLD = 6;

/** The sentences of some uses. Of many, those of the rules with the fewest come first: they are the clues. */
function sayDemands(uses: readonly RuleUse[]): string {
  const byRule = [...groupBy(uses, ({ rule }) => rule).values()].sort((a, b) => a.length - b.length);
  const messages = [...new Set(byRule.flat().map(({ remark }) => remark().message))];
  if (messages.length <= MOST_DEMANDS_TOLD + 1) return messages.join(" ");
  const rest = counted(messages.length - MOST_DEMANDS_TOLD, "more place");
  return `${messages.slice(0, MOST_DEMANDS_TOLD).join(" ")} The rules apply at ${rest} among those highlighted.`;
}

const MOST_BYSTANDERS_NAMED = 6;

function sayBlame(sources: readonly Clue[], bystanders: readonly Clue[], areAll: boolean): string {
  const namesOf = (clues: readonly Clue[]): string[] => clues.map(({ name }) => name);
  const blame =
    sources.length === 0
      ? "The rules cannot be kept on this grid"
      : `${capitalised(someOf(namesOf(sources)))} ${sources.length === 1 ? "cannot be kept" : "cannot be kept together"}`;
  if (bystanders.length === 0) return `${blame}.`;
  if (areAll && bystanders.length > MOST_BYSTANDERS_NAMED)
    return `${blame} while all ${sources.length > 0 ? "other" : "its"} clues stay as they are.`;
  return `${blame} while ${withVerb(namesOf(bystanders), "stays as it is", "stay as they are")}.`;
}

/** The clues that lie within a use's place. If its sentence names the cells of some, just those. */
function sourcesOf({ grid }: Puzzle, use: RuleUse, clues: readonly Clue[]): Clue[] {
  const { at, message } = use.remark();
  const outside = clues.filter((clue) => clue.at.clues?.some((name) => at.clues?.includes(name)));
  if (outside.length > 0) return outside;
  const within = clues.filter(({ at: { cells } }) => cells?.every((cell) => at.cells?.includes(cell)));
  const widest = Math.max(...within.map((clue) => clue.at.cells?.length ?? 0));
  if (widest > 1) return within.filter((clue) => clue.at.cells?.length === widest);
  const mentioned = new Set(message.match(/r\d+c\d+/g));
  const named = within.filter((clue) => clue.at.cells?.every((cell) => mentioned.has(grid.name(cell))));
  return named.length > 0 ? named : within;
}
