import type { Task } from "../base/budget.ts";
import { groupBy } from "../base/lists.ts";
import { counted, listed, uncapitalised } from "../base/words.ts";
import type { Place } from "../grid/place.ts";
import { type Violation, violations } from "../puzzle/board.ts";
import { type RuleUse, tuningOf } from "../puzzle/encoding.ts";
import { NO, placeName, YES } from "../puzzle/marks.ts";
import { isNowhere, joinPlaces } from "../puzzle/places.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { not } from "../sat/literal.ts";
import { type Chain, chainOf, MOST_USES_CHAINED } from "./chain.ts";
import { boardWith, type Fact, type Premises } from "./premises.ts";
import type { Step } from "./reasoner.ts";

/** A step in words, with the rules that it rests on and the places to look at. */
export interface ToldStep extends Step {
  readonly text: string;
  readonly rules: readonly string[];
  readonly at: Place;
}

const MOST_DEMANDS_TOLD = 6;
/** More earlier marks than this are pointed at, not read out. */
const MOST_MARKS_TOLD = 5;

/** The ids of the rules behind some uses, with those that they take for granted, in the genre's order. */
const rulesBehind = (puzzle: Puzzle, uses: readonly RuleUse[]): string[] =>
  leanedOn(
    puzzle,
    uses.map(({ rule }) => rule.id),
  );

function leanedOn({ genre }: Puzzle, own: readonly string[]): string[] {
  const ids = new Set(own);
  for (const id of ids)
    for (const other of tuningOf(genre).rules.find((rule) => rule.id === id)?.leansOn ?? []) ids.add(other);
  return genre.rules.map(({ id }) => id).filter((id) => ids.has(id));
}

/** "r1c1 is shaded, and r1c2 is unshaded". That a cell with a 3 has no 4 goes without saying. */
export function sayFacts(puzzle: Puzzle, facts: readonly Fact[]): string {
  const clauses = [...groupBy(facts, ({ layer }) => layer)].flatMap(([layer, own]) => {
    const set = puzzle.genre.answer[layer].marks(puzzle);
    const [made, ruledOut] = [YES, NO].map((value) =>
      own.filter((fact) => fact.value === value).map(({ mark }) => mark),
    );
    const filled = new Set(made.map((mark) => placeName(set, mark)));
    const rest = ruledOut.filter((mark) => !filled.has(placeName(set, mark)));
    return [...(made.length > 0 ? [set.say(made, YES)] : []), ...(rest.length > 0 ? [set.say(rest, NO)] : [])];
  });
  return clauses.join(clauses.some((clause) => / and | or /.test(clause)) ? ", and " : " and ");
}

export function placeOfFacts(puzzle: Puzzle, facts: readonly Fact[]): Place {
  const sets = puzzle.genre.answer.map((layer) => layer.marks(puzzle));
  return joinPlaces(facts.map(({ layer, mark }) => sets[layer].place(mark)));
}

/** The sentences of some uses. Of many, those of the rules with the fewest come first: they are the clues. */
export function sayDemands(uses: readonly RuleUse[]): string {
  const byRule = [...groupBy(uses, ({ rule }) => rule).values()].sort((a, b) => a.length - b.length);
  const messages = [...new Set(byRule.flat().map(({ remark }) => remark().message))];
  if (messages.length <= MOST_DEMANDS_TOLD + 1) return messages.join(" ");
  const rest = counted(messages.length - MOST_DEMANDS_TOLD, "more place");
  return `${messages.slice(0, MOST_DEMANDS_TOLD).join(" ")} The rules apply at ${rest} among those highlighted.`;
}

/** The step without the earlier marks that it can do without. Only a step that is told is worth the time. */
function* pared(premises: Premises, step: Step): Task<Step> {
  const { model } = premises;
  const denied = model.bool();
  model.clause([not(denied), ...step.conclusions.map((fact) => not(premises.litOf(fact)))]);
  const marks = step.earlier.toSorted((a, b) => b.value - a.value).map((fact) => premises.litOf(fact));
  const kept = yield* premises.shrink([denied, ...step.uses.map(({ enabled }) => enabled)], marks);
  model.require(not(denied));
  return { ...step, earlier: premises.factsOf(kept) };
}

export function* tell(puzzle: Puzzle, premises: Premises, found: Step): Task<ToldStep> {
  const step = yield* pared(premises, found);
  const { uses, earlier, target, method } = step;
  const conclusions = sayFacts(puzzle, step.conclusions);
  const opposite = { ...target, value: -target.value };
  const at = joinPlaces([...uses.map(({ remark }) => remark().at), placeOfFacts(puzzle, [...earlier, target])]);
  const told = (text: string, rules = rulesBehind(puzzle, uses)): ToldStep => ({ ...step, text, rules, at });
  const everyRule = puzzle.genre.rules.map(({ id }) => id);
  const given = earlier.length > MOST_MARKS_TOLD ? "" : sayFacts(puzzle, earlier);
  const since = given
    ? `Since ${given}, it follows that`
    : earlier.length > 0
      ? "With the highlighted marks, it follows that"
      : "So";
  const therefore = `${since} ${conclusions}.`;
  if (method === "choice") {
    const text = `The symmetry turns each solution into the others, so one choice is free. Say that ${conclusions}.`;
    return told(text, everyRule);
  }
  if (uses.length === 0) {
    const [flaw] =
      puzzle.genre.answer[target.layer].flaws?.(boardWith(puzzle, [...earlier, opposite]).views[target.layer]) ?? [];
    const broken = breach(puzzle, [...earlier, opposite], everyRule);
    const rule = puzzle.genre.rules.find(({ id }) => id === broken?.rule);
    const sentence = rule?.sentence ?? flaw?.message ?? puzzle.genre.rules[0].sentence;
    return told(`${sentence} ${therefore}`, rule ? leanedOn(puzzle, [rule.id]) : everyRule);
  }
  const supposition = sayFacts(puzzle, [opposite]);
  if (uses.length === 1) {
    const broken = isGlobal(uses) ? breach(puzzle, [...earlier, opposite], rulesBehind(puzzle, uses)) : undefined;
    if (broken) return told(`If ${supposition}, ${uncapitalised(broken.message)} So ${conclusions}.`);
    return told(`${sayDemands(uses)} ${therefore}`);
  }
  const chain = uses.length <= MOST_USES_CHAINED ? yield* chainOf(premises, step) : { links: [], broken: uses };
  if (chain.links.length === 0 && uses.length <= MOST_DEMANDS_TOLD) return told(`${sayDemands(uses)} ${therefore}`);
  const setting = given ? `We know that ${given}. ` : "";
  return told(
    `${setting}Suppose that ${supposition}. ${sayChain(puzzle, chain, [...earlier, opposite])} So ${conclusions}.`,
  );
}

const isGlobal = (uses: readonly RuleUse[]): boolean => uses.every(({ remark }) => isNowhere(remark().at));

function sayChain(puzzle: Puzzle, { links, broken }: Chain, start: readonly Fact[]): string {
  const clauses = (uses: readonly RuleUse[]): string =>
    listed(
      uses.map(({ remark }, i) => (i > 0 ? uncapitalised(remark().message) : remark().message).replace(/\.$/, "")),
    );
  const sentences = links.map(({ uses, marks }) => `${clauses(uses)}, so ${sayFacts(puzzle, marks)}.`);
  const marks = [...start, ...links.flatMap((link) => link.marks)];
  const seen = isGlobal(broken) ? breach(puzzle, marks, rulesBehind(puzzle, broken)) : undefined;
  if (seen) sentences.push(`But then ${uncapitalised(seen.message)}`);
  else if (broken.length === 0) sentences.push("These marks cannot stand together.");
  else if (broken.length === 1) sentences.push(`Then this cannot hold: ${uncapitalised(sayDemands(broken))}`);
  else sentences.push(`Then these cannot ${broken.length === 2 ? "both" : "all"} hold. ${sayDemands(broken)}`);
  return sentences.join(" ");
}

/** A checker's account of what some marks break. For a rule of the whole grid it says more than the rule does. */
function breach(puzzle: Puzzle, facts: readonly Fact[], rules: readonly string[]): Violation | undefined {
  for (const violation of violations(puzzle, boardWith(puzzle, facts)))
    if (rules.includes(violation.rule)) return violation;
  return undefined;
}
