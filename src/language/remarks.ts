// The sentence and the highlight of a demand at one place, and of its breach.
import { capitalised, listed, uncapitalised } from "../base/words.ts";
import { outsideAt, tokenAt } from "../clues/parts.ts";
import { type Place, segmentOf } from "../grid/place.ts";
import type { Remark } from "../puzzle/genre.ts";
import { chainsOf, sayPoint, whereabouts } from "../puzzle/line-words.ts";
import { NO, YES } from "../puzzle/marks.ts";
import { joinPlaces } from "../puzzle/places.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Evaluator } from "./evaluate/evaluator.ts";
import { itemsOf, type List, leastOf, mostOf, presenceAt, type Value } from "./evaluate/values.ts";
import { edgesAcross } from "./grid-tables.ts";
import { type CountDemand, letterOf, Sayer } from "./say.ts";
import type { Clause, Statement, Template } from "./statement.ts";
import { holdsTerm, isList, itemOf, type Term, type Type } from "./term.ts";

/** The items of a set that are sure to belong to it. */
const sureItems = (list: Value): Value[] => itemsOf(list as List).filter((_, i) => presenceAt(list as List, i) === YES);

/** Where lines run through cells, an edge is shown as the line across it. */
function segmentAt({ genre, grid }: Puzzle, side: number): ReturnType<typeof segmentOf> {
  const isAcross = genre.answer.some(({ kind }) => kind === "cell-lines") && edgesAcross(grid)[side] >= 0;
  return isAcross ? segmentOf(grid, edgesAcross(grid)[side]) : segmentOf(grid.dots, side);
}

export function placeOf(puzzle: Puzzle, type: Type, value: Value): Place {
  if (isList(type)) return joinPlaces(sureItems(value).map((item) => placeOf(puzzle, itemOf(type), item)));
  if (typeof value !== "number") return {};
  if (type === "cell") return value < puzzle.grid.size ? { cells: [value] } : (outsideAt(puzzle, value)?.at ?? {});
  return type === "dot" ? { dots: [value] } : type === "edge" ? { edges: [segmentAt(puzzle, value)] } : {};
}

/** "r2c3", "above column 3", "row 2", "the area at r1c1". */
function nameOf(puzzle: Puzzle, type: Type, value: Value, noun: string): string {
  const { grid } = puzzle;
  if (!isList(type)) {
    const point = Number(value);
    if (type === "cell") return point < grid.size ? grid.name(point) : (outsideAt(puzzle, point)?.where ?? "outside");
    if (type === "edge")
      return `the ${genreDraws(puzzle) ? "line" : "edge"} ${whereabouts(grid, segmentAt(puzzle, point))}`;
    return type === "dot"
      ? sayPoint(grid.dots, point)
      : type === "direction"
        ? ["north", "east", "south", "west"][point]
        : `${value}`;
  }
  const items = sureItems(value).length > 0 ? sureItems(value) : itemsOf(value as List);
  const names = (some: readonly Value[]): string[] => some.map((item) => nameOf(puzzle, itemOf(type), item, noun));
  if (noun === "grid" || items.length === 0) return "the grid";
  if (isList(itemOf(type))) return listed(names(items.slice(0, 4)));
  const [first, last] = names([items[0], items[items.length - 1]]);
  if (noun === "row" || noun === "column") return `${noun} ${grid[noun](Number(items[0])) + 1}`;
  if (type === "edge[]") {
    const segments = items.map((side) => segmentAt(puzzle, Number(side)));
    return segments.every(({ on }) => on === "cells")
      ? listed(chainsOf(grid, segments))
      : `the stretch from ${first} on`;
  }
  if (noun === "run") return items.length > 1 ? `the run from ${first} to ${last}` : `the run at ${first}`;
  if (items.length === 2 && !/group|region|path|area|piece/.test(noun))
    return listed(names(items).map((name) => (/^r\d/.test(name) ? name : `the place ${name}`)));
  return `the ${noun || "set"} ${noun.endsWith("block") ? "from" : "at"} ${first}`;
}

const genreDraws = ({ genre }: Puzzle): boolean => genre.answer.some(({ kind }) => kind.endsWith("-lines"));

/** Undefined if it asks for a number that the puzzle does not settle. */
export function filled(template: Template, evaluator: Evaluator, place: () => string): string | undefined {
  const pieces = template.map((piece) => {
    if (typeof piece === "string" || "place" in piece) return typeof piece === "string" ? piece : place();
    const value = piece.isFixed ? evaluator.value(piece) : undefined;
    if (typeof value === "number" && piece.lookup?.id === "letter") return letterOf(value);
    return value === undefined
      ? undefined
      : piece.type === "number[]"
        ? listed((value as number[]).map((each) => each ?? "?")) || "0"
        : nameOf(evaluator.puzzle, piece.type, value, "");
  });
  return pieces.includes(undefined)
    ? undefined
    : capitalised(pieces.join("").trim())
        .replace(/^R(?=\d+c\d)/, "r")
        .replace(
          /(?<![\d.]\b)\b1 ((?:shaded |right |concave )?(?:cell|side|node|angle|corner|area|turn|bridge|triangle|mine))s\b/g,
          "1 $1",
        );
}

/** A rule's sentence where its file gives none. */
export function sentenceOf({ clauses }: Statement): string {
  const demands = new Map<Clause["syntax"], Clause[]>();
  for (const clause of clauses) demands.set(clause.syntax, [...(demands.get(clause.syntax) ?? []), clause]);
  const sentences = [...demands].map(([syntax, alike]) => {
    const [{ terms, variable }] = alike;
    const kinds = alike.flatMap(({ each, terms: own }) => (each ? new Sayer(own).places(each) : []));
    const scopes = [
      kinds.length > 0 && `each ${listed(kinds)}`,
      variable && `each ${variable.syntax.name} in ${new Sayer(terms).noun(variable.syntax.args[0])}`,
    ].filter(Boolean);
    return capitalised(
      `${scopes.length > 0 ? `for ${scopes.join(" and ")}, ` : ""}${new Sayer(terms).clause(syntax)}.`,
    );
  });
  return sentences.join(" ");
}

const STONES = new Map([
  ["shaded", "black stones"],
  ["unshaded", "white stones"],
]);

/** One clause at one place. The evaluator's variables must be set to that place. */
export class Instance {
  constructor(
    private readonly clause: Clause,
    private readonly evaluator: Evaluator,
    /** The rule's sentence, if its file gives one. */
    private readonly says: string | undefined,
  ) {}

  demand(): Remark {
    const { clause, says } = this;
    const { count } = this;
    const whole =
      clause.each || clause.variable ? undefined : (says ?? `${capitalised(this.sayer.clause(clause.syntax))}.`);
    const general = (): string =>
      says ? `${says} Look at ${this.subject}.` : `For ${this.subject}, ${this.sayer.clause(clause.syntax)}.`;
    return {
      at: this.at,
      subject: clause.place.type === "cell" ? this.subject : this.name,
      message: this.filled(clause.hint) ?? whole ?? (count ? `${this.opening} needs ${count.wanted}.` : general()),
      fault: this.filled(clause.fault),
    };
  }

  *breaches(): Generator<Remark> {
    const { clause, evaluator } = this;
    const { puzzle, board } = evaluator;
    const broken =
      clause.holds.op === "and"
        ? (clause.holds.args.find((part) => evaluator.truth(part) === NO) ?? clause.holds)
        : clause.holds;
    if (broken.structure) yield* broken.structure.check(puzzle, board);
    else if (broken.op === "connected") yield* this.splits(broken);
    else
      yield {
        at: joinPlaces([this.at, this.ownGroup]),
        message: this.filled(clause.fault) ?? this.miscount() ?? this.generalBreach(),
      };
  }

  private *splits(connected: Term): Generator<Remark> {
    const { grid, genre } = this.evaluator.puzzle;
    const [main, ...others] = this.evaluator.partsOf(connected);
    const [colour] = this.clause.syntax.args;
    const isColour = this.clause.syntax.name === "connected" && colour.kind === "word" && colour.args.length === 0;
    const stones = isColour && genre.answer.some(({ hasStones }) => hasStones) ? STONES.get(colour.name) : undefined;
    const kind = stones ?? (isColour ? `${colour.name} cells` : "cells");
    const within = this.clause.each ? `Within ${this.name}, the` : "The";
    for (const cells of others)
      yield {
        at: { cells },
        message: `${within} ${kind} at ${grid.name(cells[0])} are cut off from those at ${grid.name(main[0])}.`,
      };
  }

  private generalBreach(): string {
    const { clause, says } = this;
    const hint = this.filled(clause.hint);
    if (hint || !(clause.each || clause.variable))
      return `This does not hold: ${uncapitalised(hint ?? this.demand().message)}`;
    return `At ${this.subject}, this does not hold: ${says ? uncapitalised(says) : `${this.sayer.clause(clause.syntax)}.`}`;
  }

  /** For a count, or any number that must have a certain value: what it is instead. */
  private miscount(): string | undefined {
    const { syntax, terms, hint } = this.clause;
    const demand = this.count;
    const [left, right] = syntax.kind === "=" ? syntax.args.map((side) => terms.get(side)) : [];
    const term = demand && syntax.kind !== "word" ? terms.get(demand.counted) : left;
    const told = this.filled(hint);
    const said =
      (told?.includes(" needs ") ? told : undefined) ?? (demand && `${this.opening} needs ${demand.wanted}.`);
    if (!said || term?.type !== "number" || (!demand && !right?.isFixed))
      return demand && !hint ? `${said?.slice(0, -1)}, but has ${syntax.name === "no" ? "some" : "none"}.` : undefined;
    const found = this.evaluator.number(term);
    const wanted = this.evaluator.number(terms.get(syntax.args[1]) as Term);
    if (found === undefined) return undefined;
    const [least, most] = [leastOf(found), mostOf(found)];
    const amount =
      least === most
        ? least
        : least >= leastOf(wanted)
          ? `at least ${least}`
          : most <= leastOf(wanted)
            ? `at most ${most}`
            : undefined;
    return amount === undefined ? undefined : `${said.replace(/\.$/, "")}, but has ${amount}.`;
  }

  private filled(template: Template | undefined): string | undefined {
    return template && filled(template, this.evaluator, () => this.name);
  }

  /** The author's sentence is better than a long one of ours. */
  private get count(): CountDemand | undefined {
    const demand = this.sayer.countDemand(this.clause.syntax);
    return demand?.isPlain || !this.says ? demand : undefined;
  }

  private get sayer(): Sayer {
    const { place, variable, terms } = this.clause;
    const isKnown = ({ isFixed, free }: Term): boolean =>
      isFixed && free.every((slot) => slot === place.n || slot === variable?.slot.n);
    return new Sayer(terms, (term) =>
      isKnown(term) ? (this.evaluator.number(term) as number | undefined) : undefined,
    );
  }

  private get value(): Value {
    return this.evaluator.slots[this.clause.place.n];
  }

  private get name(): string {
    return nameOf(this.evaluator.puzzle, this.clause.place.type, this.value, this.clause.noun);
  }

  /** With its clue, if the rule reads clues. */
  private get subject(): string {
    const { clause, value, name } = this;
    const { puzzle } = this.evaluator;
    const variable =
      clause.variable &&
      ` and ${nameOf(puzzle, clause.variable.slot.type, this.evaluator.value(clause.variable.slot), "")}`;
    if (clause.place.type !== "cell") return name + (variable ?? "");
    const token = clause.readsClues ? tokenAt(puzzle, Number(value)) : undefined;
    const isOutside = Number(value) >= puzzle.grid.size;
    return (
      (isOutside ? `the ${token ?? "place"} ${name}` : token ? `the ${token} at ${name}` : name) + (variable ?? "")
    );
  }

  private get opening(): string {
    return /^r\d/.test(this.subject) ? this.subject : capitalised(this.subject);
  }

  /** What is sure of the group that a rule measures at its cell. */
  private get ownGroup(): Place {
    const { clause, evaluator } = this;
    let group: Term | undefined;
    holdsTerm(clause.holds, (term) => {
      if (term.op === "group" && term.free.join() === `${clause.place.n}`) group ??= term;
      return group !== undefined;
    });
    return group && clause.place.type === "cell" ? placeOf(evaluator.puzzle, group.type, evaluator.value(group)) : {};
  }

  /** The place, and for a clue also the cells that it counts. */
  private get at(): Place {
    const { clause, evaluator, value } = this;
    if (!clause.each) return {};
    const own = placeOf(evaluator.puzzle, clause.place.type, value);
    let counted: Term | undefined;
    holdsTerm(clause.holds, (term) => {
      const [set] = term.args;
      if (term.op === "map" && set.type === "cell[]" && set.isFixed && set.free.join() === `${clause.place.n}`)
        counted ??= set;
      return counted !== undefined;
    });
    return counted && clause.place.type === "cell"
      ? joinPlaces([own, placeOf(evaluator.puzzle, "cell[]", evaluator.value(counted))])
      : own;
  }
}
