// Marks in words, as a player would put them.
import { Choices } from "../../answers/choices.ts";
import { Borders } from "../../answers/regions.ts";
import { groupBy } from "../../base/lists.ts";
import { counted, listed, together } from "../../base/words.ts";
import type { Place } from "../../grid/place.ts";
import type { Board } from "../../puzzle/board.ts";
import { NO, placeName, YES } from "../../puzzle/marks.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Fact } from "../premises.ts";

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
  return together(clauses);
}

export function placeOfFacts(puzzle: Puzzle, facts: readonly Fact[]): Place {
  const sets = puzzle.genre.answer.map((layer) => layer.marks(puzzle));
  return joinPlaces(facts.map(({ layer, mark }) => sets[layer].place(mark)));
}

interface Said {
  readonly clause: string;
  readonly facts: readonly Fact[];
}

/** The regions that some marks finish. */
function wholeRegions({ grid }: Puzzle, borders: Borders, facts: readonly Fact[]): Said[] {
  const regionsAt = ({ mark }: Fact) => grid.edges[mark].flatMap((cell) => borders.at(cell) ?? []);
  const linked = new Set(facts.filter(({ value }) => value === NO).flatMap(regionsAt));
  return [...linked]
    .filter(({ finished }) => finished)
    .map((region) => ({
      clause: `${listed(region.cells.map((cell) => grid.name(cell)))} make a whole region`,
      facts: facts.filter((fact) => regionsAt(fact).includes(region)),
    }));
}

/** The cells that are left with few candidates, or none. */
function fewCandidates(puzzle: Puzzle, view: Choices<unknown>, facts: readonly Fact[]): Said[] {
  const layer = puzzle.genre.answer[facts[0].layer];
  const [set, { length }] = [layer.marks(puzzle), view.options];
  const marksOf = (cell: number): number[] => view.options.map((_, option) => cell * length + option);
  const cells = [...groupBy(facts, ({ mark }) => Math.floor(mark / length))].flatMap(([cell, own]) => {
    const left = marksOf(cell).filter((mark) => view.marks[mark] !== NO);
    const isFew = left.length === 0 || (layer.values !== undefined && left.length <= Math.max(2, own.length));
    return isFew && view.at(cell) === undefined ? { cell, own, left } : [];
  });
  return [...groupBy(cells, ({ left }) => `${left.map((mark) => mark % length)}`).values()].map((alike) => {
    const none = set.say(
      alike.flatMap(({ cell }) => marksOf(cell)),
      NO,
    );
    const left = alike.flatMap((own) => own.left);
    const some = left.length > 0 && set.say(left, YES).replace(/ (is|are) /, " can only be ");
    const clause = some ? some + (layer.mayBeEmpty ? `, or ${none.replace(/.*? (is|are) /, "")}` : "") : none;
    return { clause, facts: alike.flatMap(({ own }) => own) };
  });
}

/** Ways to say some new marks, each shorter than the one before. `board` has them made. */
export function sayNews(puzzle: Puzzle, facts: readonly Fact[], board: Board): string[] {
  const said = [...groupBy(facts, ({ layer }) => layer)].flatMap(([layer, own]) => {
    const view = board.views[layer];
    if (view instanceof Borders) return wholeRegions(puzzle, view, own);
    return view instanceof Choices ? fewCandidates(puzzle, view, own) : [];
  });
  const rest = facts.filter((fact) => !said.some((own) => own.facts.includes(fact)));
  const words = (some: readonly Fact[]): string =>
    together([...said.map(({ clause }) => clause), ...(some.length > 0 ? [sayFacts(puzzle, some)] : [])]);
  const isLink = ({ layer }: Fact): boolean => board.views[layer] instanceof Borders;
  const chief = rest.filter((fact) => (fact.value === YES) !== isLink(fact));
  const others = counted(rest.length - chief.length, "other mark");
  const isMixed = chief.length + said.length > 0 && chief.length < rest.length;
  return [
    words(rest),
    ...(isMixed ? [`${words(chief)}, with ${others} as shown`] : []),
    `the ${facts.length} marks are as shown`,
  ];
}
