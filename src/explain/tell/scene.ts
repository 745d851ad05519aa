import { uncapitalised } from "../../base/words.ts";
import type { Place } from "../../grid/place.ts";
import { Board, firstViolation, violations } from "../../puzzle/board.ts";
import type { RuleUse } from "../../puzzle/encoding.ts";
import type { Remark, Rule } from "../../puzzle/genre.ts";
import { sayPoint } from "../../puzzle/line-words.ts";
import { isNowhere, joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type Lit, not } from "../../sat/literal.ts";
import { type Fact, marksWith } from "../premises.ts";
import { formsOf, type Roles } from "../roles.ts";
import type { Grounder } from "./grounds.ts";
import { placeOfFacts, sayNews } from "./mark-words.ts";

/** Nobody takes in a longer text at one go. */
const MOST_WORDS = 50;

/** The first text that is short enough, or else the shortest. */
export function fitting(drafts: readonly string[]): string {
  // Two uses of one rule may share a sentence.
  const texts = drafts.map((text) => [...new Set(text.split(/(?<=\.) /))].join(" "));
  const lengths = texts.map((text) => text.split(" ").length);
  return texts.find((_, i) => lengths[i] <= MOST_WORDS) ?? texts[lengths.indexOf(Math.min(...lengths))];
}

/** The fullest opening that leaves room to name the marks, or else the fullest with only a pointer to them. */
export function concluding(openings: readonly string[], news: readonly string[]): string {
  const ending = (some: readonly string[]): string[] =>
    openings.flatMap((opening) => some.map((marks) => `${opening} ${marks}.`));
  return fitting([...ending(news.slice(0, -1)), ...ending(news.slice(-1))]);
}

export const clauseOf = (sentence: string): string => uncapitalised(sentence).replace(/\.$/, "");

/** The position that a step or a link is told in. */
export class Scene {
  readonly roles: Roles;
  readonly puzzle: Puzzle;

  /** `supposed` has the marks of the what-ifs that it lies in. */
  constructor(
    private readonly grounder: Grounder,
    private readonly time: number,
    private readonly supposed: readonly Lit[] = [],
  ) {
    this.roles = grounder.roles;
    this.puzzle = grounder.roles.premises.puzzle;
  }

  with(lits: readonly Lit[]): Scene {
    return new Scene(this.grounder, this.time, [...this.supposed, ...lits]);
  }

  use(lit: Lit): RuleUse {
    return this.roles.premises.useOf(lit);
  }

  facts(lits: readonly Lit[]): Fact[] {
    return this.roles.premises.factsOf(lits);
  }

  get board(): Board {
    return Board.of(this.puzzle, marksWith(this.grounder.marksAt(this.time), this.facts(this.supposed)));
  }

  /** Which literals hold here at once, with some uses in force. */
  holding<Result>(uses: readonly Lit[], see: (holds: (lit: Lit) => boolean) => Result): Result {
    return this.grounder.look(this.time, (ahead) => {
      for (const group of [this.supposed, ...uses.map((use) => [use])]) if (!ahead.suppose(group)) ahead.retract();
      return see((lit) => ahead.stateOf(lit) > 0);
    });
  }

  news(lits: readonly Lit[]): string[] {
    const marks = this.roles.marks.worthSaying(lits.filter(this.roles.premises.isMark));
    return sayNews(this.puzzle, this.facts(marks), this.with(lits).board);
  }

  /** The values that some pencilled marks stand for. */
  valuesOf(lits: readonly Lit[]): string[] {
    const sets = this.puzzle.genre.answer.map((layer) => layer.marks(this.puzzle));
    const names = this.facts(lits.filter(this.roles.marks.isPencilled)).map(({ layer, mark }) =>
      sets[layer].name(mark),
    );
    return [...new Set(names.map((name) => name.split("=")[1]))].sort((a, b) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
  }

  placeOf(uses: readonly Lit[], lits: readonly Lit[] = []): Place {
    return joinPlaces([...uses.map((use) => this.use(use).remark().at), placeOfFacts(this.puzzle, this.facts(lits))]);
  }

  message(use: Lit): string {
    return this.use(use).remark().message;
  }

  /** "row 3", "the 2 at r1c1". */
  subject(use: Lit): string {
    const { grid, tokens } = this.puzzle;
    const {
      at,
      message,
      subject = /^The \d+ (above|below|left of|right of) (row|column) \d+/.exec(message)?.[0],
    } = this.use(use).remark();
    const { cells = [], dots = [] } = at;
    if (subject) return uncapitalised(subject).replace(/^the [a-z?#] at /, "the clue at ");
    if (cells.length === 1)
      return /\d/.test(tokens[cells[0]]) ? `the ${tokens[cells[0]]} at ${grid.name(cells[0])}` : grid.name(cells[0]);
    for (const kind of ["row", "column"] as const) {
      const line = cells.length > 0 ? grid[`${kind}s`][grid[kind](cells[0])] : undefined;
      if (line?.length === cells.length && line.every((cell) => cells.includes(cell)))
        return `${kind} ${grid[kind](cells[0]) + 1}`;
    }
    if (cells.length > 0) return `the area at ${grid.name(cells[0])}`;
    return dots.length > 0 ? sayPoint(grid.dots, dots[0]) : "the grid";
  }

  /** The fact that matters about a use here, with the others in force. */
  detail(use: Lit, others: readonly Lit[] = [], isBroken = false): string | undefined {
    const [detail] = formsOf(this.use(use), "detail");
    const rest = others.filter((other) => other !== use);
    return detail && this.holding(rest, (holds) => detail.say(holds, isBroken));
  }

  /** What several uses of one rule demand. */
  sweeping(uses: readonly Lit[]): string {
    const messages = new Set(uses.map((use) => this.message(use)));
    const { rule } = this.use(uses[0]);
    return messages.size === 1 ? this.message(uses[0]) : (rule.sentenceOn?.(this.puzzle) ?? rule.sentence);
  }

  /** What a use demands here. */
  demand(use: Lit, others: readonly Lit[] = []): string {
    return this.detail(use, others) ?? this.message(use);
  }

  /** The rule that the opposite of a mark would break as it stands, if any. */
  ruleAgainst(lit: Lit): Rule | undefined {
    const broken = firstViolation(this.puzzle, this.with([not(lit)]).board);
    return this.puzzle.genre.rules.find(({ id }) => id === broken?.rule);
  }

  /** The checker's account of how the board breaks a use, which says more than the demand does. */
  breach(use: Lit): Remark | undefined {
    const { rule, remark } = this.use(use);
    const { at, message } = remark();
    const rules = this.puzzle.genre.rules.filter(({ id }) => id === rule.id);
    const near = new Set(message.match(/r\d+c\d+|(?:row|column) \d+/gi));
    for (const found of violations(this.puzzle.under(rules), this.board)) {
      const named = found.message.match(/r\d+c\d+|(?:row|column) \d+/gi) ?? [];
      const isThere = isNowhere(at) || (named.length > 0 && named.slice(0, near.size).every((name) => near.has(name)));
      if (found.rule === rule.id && isThere && !found.message.includes("does not hold")) return found;
    }
    return undefined;
  }
}
