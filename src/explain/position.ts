import type { Budget, Task } from "../base/budget.ts";
import { type Board, startingMarks } from "../puzzle/board.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Lit, not } from "../sat/literal.ts";
import type { Lookahead } from "../sat/lookahead.ts";
import type { Ways } from "./find/lead.ts";
import { Premises } from "./premises.ts";
import { countsOf, Roles } from "./roles.ts";

/** `lits` follow from `uses`, the standing uses, and the first `time` literals that were known. */
export interface Entry {
  readonly uses: readonly Lit[];
  readonly lits: readonly Lit[];
  readonly time: number;
  /** The ways that were gone through for it. */
  readonly ways?: Ways;
}

/** All that is known so far, and why. */
export interface Ledger {
  /** In order: marks, and a few literals that are none, such as that the loop visits a cell. */
  readonly known: readonly Lit[];
  /** What is known but was never told. A step that needs it takes over its reasons. */
  readonly silent: ReadonlyMap<Lit, Entry>;
  /** The marks that only restate a clue. */
  readonly givens: ReadonlySet<Lit>;
  /** The marks of one solution, near which a search should look. */
  readonly solution: readonly Lit[];
}

/** A model in which all that is known holds outright, and which is only ever asked what follows at once. */
export class Position implements Ledger {
  readonly roles: Roles;
  readonly known: Lit[] = [];
  readonly silent = new Map<Lit, Entry>();
  readonly givens = new Set<Lit>();
  readonly solution: readonly Lit[];
  /** The open marks as one solution has them. They say what is worth trying to prove, and are never a premise. */
  readonly targets: Set<Lit>;
  /** The same solution by literal, as far as its marks settle it. */
  readonly truth: Int8Array;
  /** Marks to draw that have followed with no rule of their own, or cells that are left empty, and not told yet. */
  readonly unsaid: Entry[] = [];
  private readonly keepers: readonly Lit[];
  private seen = 0;
  /** How much was known when no routine note was left to make. */
  private booked = -1;

  constructor(
    readonly premises: Premises,
    start: readonly Int8Array[],
    solution: Board,
  ) {
    const roles = new Roles(premises);
    this.roles = roles;
    this.keepers = roles.switches.filter((use) => !roles.isMain(use));
    this.solution = premises.litsOf(solution.views.map(({ marks }) => marks));
    this.targets = new Set(this.solution);
    this.truth = this.look((ahead) => {
      if (!ahead.suppose([...this.targets, ...premises.switches]))
        throw new Error("the tagged model rejects a solution");
      return Int8Array.from({ length: 2 * premises.model.solver.statistics.variables }, (_, lit) => ahead.stateOf(lit));
    });
    const made = new Set(premises.litsOf(start));
    for (const use of roles.standing) premises.model.require(use);
    for (const lit of made) this.targets.delete(lit);
    this.readClueCells(made);
    this.add([], [...made]);
    this.keepBooks();
  }

  /** Before any step, in a model of its own. */
  static *atStart(puzzle: Puzzle, solution: Board, budget: Budget): Task<Position> {
    return new Position(yield* Premises.of(puzzle, budget, { tagsLayers: true }), startingMarks(puzzle), solution);
  }

  /** 1 if known to be true, -1 if false, and otherwise 0. */
  readonly stateOf = (lit: Lit): number => this.premises.model.solver.fixedValue(lit);

  /** All that is known, by layer. */
  get marks(): Int8Array[] {
    return this.premises.model.marks.map((lits) => Int8Array.from(lits, this.stateOf));
  }

  /** How many marks of the solution are still to be made. */
  get left(): number {
    const { targets, roles } = this;
    let left = 0;
    for (const lit of targets) if (roles.marks.isMade(lit)) left++;
    return left;
  }

  look<Result>(see: (ahead: Lookahead) => Result): Result {
    const seen = this.premises.model.solver.lookAhead([], (ahead) => ({ result: see(ahead) }));
    if (!seen) throw new Error("the tagged model rejects marks that the plain one accepts");
    return seen.result;
  }

  /** The marks that have become true since some time. */
  marksSince(ahead: Lookahead, time: number): Lit[] {
    const marks: Lit[] = [];
    for (const lit of ahead.since(time)) if (this.premises.isMark(lit)) marks.push(lit);
    return marks;
  }

  /** The marks that follow at once from some more literals. */
  following(ahead: Lookahead, lits: readonly Lit[]): Lit[] {
    const { now } = ahead;
    return ahead.trying(lits, (stands) => (stands ? this.marksSince(ahead, now) : []));
  }

  add(uses: readonly Lit[], lits: readonly Lit[], ways?: Ways): Entry {
    const entry = { uses, lits, ways, time: this.known.length };
    this.settle(lits);
    return entry;
  }

  addSilently(uses: readonly Lit[], some: readonly Lit[], ways?: Ways): void {
    const lits = some.filter((lit) => this.stateOf(lit) === 0);
    const entry = { uses, lits, ways, time: this.known.length };
    for (const lit of lits) this.silent.set(lit, entry);
    if (lits.length > 0) this.settle(lits);
  }

  private settle(lits: readonly Lit[]): void {
    const { marks } = this.roles;
    for (const lit of lits) this.premises.model.require(lit);
    this.known.push(...lits);
    const news = this.look((ahead) => {
      const since = this.marksSince(ahead, this.seen);
      this.seen = ahead.now;
      return since.filter((lit) => this.targets.delete(lit));
    });
    const free = news.filter((lit) => !marks.rulesOut(lit) && !lits.includes(lit) && !this.givens.has(lit));
    const emptied = new Set(
      news
        .filter(marks.rulesOut)
        .map((lit) => marks.rivalsOf(lit))
        .filter(this.isEmpty),
    );
    const isUntold = (lit: Lit): boolean => this.silent.has(lit) || !this.known.includes(lit);
    const groups = [
      free.filter((lit) => !marks.isPencilled(lit)),
      ...free.filter(marks.isPencilled).map((lit) => [lit]),
      ...[...emptied].map((rivals) => rivals.map(not).filter((lit) => isUntold(lit) && !this.givens.has(lit))),
    ];
    for (const own of groups.filter(({ length }) => length > 0)) {
      this.unsaid.push({ uses: [], lits: own, time: this.known.length });
      this.known.push(...own.filter((lit) => !this.silent.has(lit)));
    }
  }

  private readonly isEmpty = (rivals: readonly Lit[]): boolean =>
    rivals.length > 0 && rivals.every((lit) => this.stateOf(lit) < 0);

  /** Whether some marks would only strike out candidates, and leave each of their cells undecided. */
  onlyNarrows(lits: readonly Lit[]): boolean {
    const { marks } = this.roles;
    const isLeft = (rival: Lit): boolean => this.stateOf(rival) === 0 && !lits.includes(not(rival));
    return lits.every((lit) => marks.rulesOut(lit) && marks.rivalsOf(lit).some(isLeft));
  }

  /** Makes all the routine notes that there are. */
  keepBooks(): void {
    while (this.booked < this.known.length) {
      this.booked = this.known.length;
      const notes = this.look((ahead) => this.keepers.flatMap((use) => this.notesOf(ahead, use) ?? []));
      for (const { use, lits } of notes) this.addSilently([use], lits);
    }
  }

  private notesOf(ahead: Lookahead, use: Lit): { use: Lit; lits: Lit[] } | undefined {
    const { roles, premises } = this;
    const { now } = ahead;
    return ahead.trying([use], () => {
      if (ahead.now === now + 1) return undefined;
      const all = this.marksSince(ahead, now);
      // Where it also gives a mark to draw, what comes later may only follow from that mark.
      const shown = all.findIndex((lit) => !roles.hides(use, lit));
      const marks = shown < 0 ? all : all.slice(0, shown);
      if (shown >= 0) return marks.length > 0 && !roles.isMain(use) ? { use, lits: marks } : undefined;
      const own = roles.isRoutine(use) ? premises.useOf(use).clauses.flat() : [];
      const lits = [...marks, ...new Set(own.filter((lit) => !premises.isMark(lit) && ahead.timeOf(lit) > now))];
      return lits.length > 0 ? { use, lits } : undefined;
    });
  }

  /** What a clue says of its own cell is given, also where one use says that and more. A number to write is not. */
  private readClueCells(made: ReadonlySet<Lit>): void {
    const { roles, premises } = this;
    for (const use of roles.standing)
      for (const [lit] of premises.useOf(use).clauses) if (premises.isMark(lit)) this.givens.add(lit);
    const isOwn = (use: Lit, lit: Lit): boolean => {
      const [cell] = roles.marks.placeOf(lit).cells ?? [];
      const isCounted = countsOf(premises.useOf(use)).some(({ lits }) => lits.includes(lit) || lits.includes(not(lit)));
      return (
        cell !== undefined &&
        premises.puzzle.hasClue(cell) &&
        !isCounted &&
        !roles.marks.isPencilled(lit) &&
        premises.useOf(use).remark().at.cells?.[0] === cell
      );
    };
    const read = this.look((ahead) =>
      roles.switches.map((use) => ({ use, lits: this.following(ahead, [use]).filter((lit) => isOwn(use, lit)) })),
    );
    for (const { lits } of read) for (const lit of lits) this.givens.add(lit);
    for (const { use, lits } of read)
      this.addSilently(
        [use],
        lits.filter((lit) => !made.has(lit)),
      );
  }
}
