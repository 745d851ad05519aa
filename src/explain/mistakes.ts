import { sizedLayer } from "../answers/regions.ts";
import type { Budget, Task } from "../base/budget.ts";
import { someOf, uncapitalised } from "../base/words.ts";
import { groupSizes } from "../model/group-sizes.ts";
import type { Board } from "../puzzle/board.ts";
import type { Encoding, RuleUse } from "../puzzle/encoding.ts";
import type { Remark } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Lit, not, TRUE } from "../sat/literal.ts";
import { Session } from "../solve/session.ts";
import { type Fact, litOfFact, Premises } from "./premises.ts";
import type { Start } from "./start.ts";
import { sayFacts } from "./tell/mark-words.ts";

/** A region's size, written in one of its cells. */
export interface WrittenSize {
  readonly cell: number;
  readonly size: number;
}

/** Something that a player has put down as true. */
export type Claim = Fact | WrittenSize;

export interface Mistakes<Own extends Claim> {
  readonly wrong: readonly Own[];
  /** No solution has any one of them. Otherwise no solution has them together with the player's other marks. */
  readonly eachWrong: boolean;
}

export const isFact = (claim: Claim): claim is Fact => "mark" in claim;

export const factsOn = (marks: readonly Int8Array[]): Fact[] =>
  marks.flatMap((own, layer) => [...own.entries()].flatMap(([mark, value]) => (value ? { layer, mark, value } : [])));

const holdsIn = (solution: Board, claim: Claim): boolean =>
  isFact(claim)
    ? solution.views[claim.layer].marks[claim.mark] === claim.value
    : solution.get(sizedLayer(solution.layers)).at(claim.cell)?.cells.length === claim.size;

/** A literal that makes the claim hold. */
function litOf({ genre }: Puzzle, model: Encoding, claim: Claim): Lit {
  if (isFact(claim)) return litOfFact(model, claim);
  const { lattice: graph, joined: link } = model.get(sizedLayer(genre.answer));
  const lit = model.bool();
  const member = graph.points.map((cell) => (cell === claim.cell ? lit : TRUE));
  model.when(lit, () =>
    groupSizes(model, { graph, member, link, least: claim.size, most: claim.size, root: claim.cell }),
  );
  return lit;
}

/** Solutions that keep a player's claims, or the mistakes that leave none. */
export function* solutionsKeeping<Own extends Claim>(
  { puzzle, verdict, solutions }: Start,
  claims: readonly Own[],
  budget: Budget,
): Task<readonly Board[] | Mistakes<Own>> {
  const conflicts = solutions.map((solution) => claims.filter((claim) => !holdsIn(solution, claim)));
  const agreeing = solutions.filter((_, i) => conflicts[i].length === 0);
  if (agreeing.length > 0) return agreeing;
  const [nearest] = conflicts.toSorted((a, b) => a.length - b.length);
  if (verdict === "unique") return { wrong: nearest, eachWrong: solutions.length === 1 };
  const session = yield* Session.open(puzzle, budget);
  const lits = new Map(claims.map((claim) => [claim, litOf(puzzle, session.model, claim)]));
  const solutionWith = (some: readonly Own[]): Task<Board | undefined> =>
    session.next(some.flatMap((claim) => lits.get(claim) ?? []));
  const other = yield* solutionWith(claims);
  if (other) return [other];
  const wrong: Own[] = [];
  for (const claim of nearest) if (!(yield* solutionWith([claim]))) wrong.push(claim);
  if (wrong.length > 0) return { wrong, eachWrong: true };
  let needed = claims;
  for (const claim of claims) {
    const rest = needed.filter((kept) => kept !== claim);
    if (!(yield* solutionWith(rest))) needed = rest;
  }
  return { wrong: needed, eachWrong: false };
}

/** `broken` is a rule that the marks break as they stand. */
export function sayMistakes(puzzle: Puzzle, { wrong, eachWrong }: Mistakes<Claim>, broken?: Remark): string {
  const facts = wrong.filter(isFact);
  const sizes = wrong.flatMap((claim) => (isFact(claim) ? [] : `${claim.size} at ${puzzle.grid.name(claim.cell)}`));
  const deeds = [
    ...(sizes.length > 0 ? [`written ${someOf(sizes)}`] : []),
    ...(facts.length > 0 ? [`marked that ${sayFacts(puzzle, facts)}`] : []),
  ];
  const verdict = `You have ${deeds.join(", and ")}, which ${eachWrong ? "is wrong" : "no solution has together with your other marks"}.`;
  return broken ? `${verdict} As it stands, ${uncapitalised(broken.message)}` : verdict;
}

/** A wrong mark that one use of a rule forbids outright, given the right ones. A checker may not see it yet. */
export function* forbiddenMark(
  puzzle: Puzzle,
  right: readonly Int8Array[],
  wrong: readonly Fact[],
  budget: Budget,
): Task<{ fact: Fact; use: RuleUse } | undefined> {
  if (wrong.length === 0) return undefined;
  const premises = yield* Premises.of(puzzle, budget);
  const suspects = premises.model.solver.lookAhead([premises.litsOf(right), premises.switches], (ahead) =>
    wrong.map((fact) => ({ fact, uses: premises.usesOf(ahead.support(not(premises.litOf(fact))) ?? []) })),
  );
  const found = suspects?.find(({ uses }) => uses.length === 1);
  return found && { fact: found.fact, use: found.uses[0] };
}
