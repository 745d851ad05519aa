import type { Budget, Task } from "../base/budget.ts";
import { Model } from "../model/model.ts";
import { FALSE, type Lit, TRUE } from "../sat/literal.ts";
import type { LazyCheck } from "../sat/solver.ts";
import { Board, givenMarks, startingMarks } from "./board.ts";
import type { AnswerLayer, Genre, LayerView, Remark, Rule, Tuning } from "./genre.ts";
import { OPEN, YES } from "./marks.ts";
import type { Puzzle } from "./puzzle.ts";
import { blaming } from "./rule-fault.ts";

/** One use of a rule. Its constraints hold only while `enabled` is assumed. */
export interface RuleUse {
  readonly rule: Rule;
  readonly enabled: Lit;
  readonly remark: () => Remark;
}

/** Variables that several rules share, built once for each model. It may define, but must not constrain the answer. */
export type Definition<Variables> = (puzzle: Puzzle, model: Encoding) => Variables;

export const tuningOf = (genre: Genre): Tuning => genre.tuning?.(genre) ?? { rules: genre.rules, lemmas: [] };

export interface EncodingOptions extends Partial<Pick<Encoding, "doubtful" | "doubtsKeys">> {
  /** For each answer layer, the marks to take as settled. By default those that the puzzle gives. */
  readonly marks?: readonly Int8Array[];
}

/** The model of one puzzle. */
export class Encoding extends Model {
  /** For each answer layer, a literal for each mark. Only these tell solutions apart. */
  readonly marks: (readonly Lit[])[] = [];
  /** Filled only when `explaining`. */
  readonly uses: RuleUse[] = [];
  private readonly layers = new Map<string, unknown>();
  private readonly layerLits = new Map<string, readonly Lit[]>();
  private readonly definitions = new Map<Definition<unknown>, unknown>();
  private rule: Rule | undefined;
  private takesShortcuts = true;

  private constructor(
    private readonly puzzle: Puzzle,
    budget: Budget,
    /** Every use of a rule can be switched off, so that a core of the solver reads as a reason. */
    readonly explaining: boolean,
    /**
     * Empty cells that may hold any clue after all. A rule leaves out each demand that such a clue could lift. There
     * are some only while a clash is traced to its clues.
     */
    readonly doubtful: ReadonlySet<number>,
    /** Likewise, clues under keys have been taken out, and any may stand in their places. */
    readonly doubtsKeys: boolean,
  ) {
    super(budget);
  }

  static *of(puzzle: Puzzle, budget: Budget, explaining = false, options: EncodingOptions = {}): Task<Encoding> {
    const { doubtful = new Set<number>(), doubtsKeys = false, marks = startingMarks(puzzle) } = options;
    const model = new Encoding(puzzle, budget, explaining, doubtful, doubtsKeys);
    const { answer, hidden = [] } = puzzle.genre;
    for (const [i, layer] of answer.entries()) model.marks.push(model.declare(layer, marks[i]));
    for (const layer of hidden) model.declare(layer, givenMarks(puzzle, layer));
    const { rules, lemmas } = tuningOf(puzzle.genre);
    for (const rule of rules) {
      yield;
      budget.check();
      if (model.solver.refuted && !explaining) break;
      model.rule = rule;
      model.under(TRUE, () => {
        model.because(() => ({ at: {}, message: rule.sentence }));
        blaming(puzzle.genre, rule, () => rule.encode(puzzle, model));
      });
    }
    model.rule = undefined;
    for (const lemma of lemmas) if (!model.solver.refuted) model.shortcut(() => lemma(puzzle, model));
    return model;
  }

  private declare(layer: AnswerLayer, given: Int8Array): Lit[] {
    const lits: Lit[] = [];
    for (const mark of given) lits.push(mark === OPEN ? this.bool() : mark === YES ? TRUE : FALSE);
    this.layerLits.set(layer.name, lits);
    this.layers.set(layer.name, layer.declare(this.puzzle, this, lits));
    return lits;
  }

  /** A literal for each mark of an answer layer or a hidden one. */
  litsOf(layer: AnswerLayer): readonly Lit[] {
    this.get(layer);
    return this.layerLits.get(layer.name) ?? [];
  }

  get<Variables>(layer: AnswerLayer<LayerView, Variables>): Variables {
    if (!this.layers.has(layer.name)) throw new Error(`the genre does not list "${layer.name}" in its answer`);
    return this.layers.get(layer.name) as Variables;
  }

  shared<Variables>(definition: Definition<Variables>): Variables {
    if (!this.definitions.has(definition)) {
      const variables = this.under(TRUE, () => definition(this.puzzle, this));
      this.definitions.set(definition, variables);
    }
    return this.definitions.get(definition) as Variables;
  }

  /**
   * Says what the constraints from here to the next call demand, and where. Inside `when` it holds to the end of that.
   * A plain solve never calls `remark`.
   */
  because(remark: () => Remark): void {
    const { rule } = this;
    if (!this.explaining || !rule) return;
    const enabled = this.bool();
    this.guard = this.conditions.length > 0 ? this.and([enabled, ...this.conditions]) : enabled;
    this.uses.push({ rule, enabled, remark: () => blaming(this.puzzle.genre, rule, remark) });
  }

  override lazily(check: LazyCheck): void {
    const { rule } = this;
    super.lazily(rule ? (holds) => blaming(this.puzzle.genre, rule, () => check(holds)) : check);
  }

  /**
   * Constraints that no player would think worth saying, such as that an area's outline is drawn. Reasons take them
   * for granted, so the uses that build on them must name this rule, as their own or in `leansOn`.
   */
  evidently<Result>(build: () => Result): Result {
    return this.under(TRUE, build);
  }

  /** Constraints that follow from all the rules together and only save time. No reason may rest on them. */
  shortcut(build: () => void): void {
    if (!this.explaining && this.takesShortcuts) build();
  }

  /** For a rule in code that has lost some of the rules that it was written among. */
  withoutShortcuts(build: () => void): void {
    this.takesShortcuts = false;
    try {
      build();
    } finally {
      this.takesShortcuts = true;
    }
  }

  /** The board of the solver's `values`. */
  boardOf(values: Int8Array): Board {
    const marks = this.marks.map((lits) => {
      const layer = new Int8Array(lits.length);
      for (let mark = 0; mark < lits.length; mark++) layer[mark] = values[lits[mark]];
      return layer;
    });
    return Board.of(this.puzzle, marks);
  }
}
