import type { Budget, Task } from "../base/budget.ts";
import { Model } from "../model/model.ts";
import { FALSE, type Lit, TRUE } from "../sat/literal.ts";
import type { LazyCheck } from "../sat/solver.ts";
import { Board, startingMarks } from "./board.ts";
import type { AnswerLayer, LayerView, Remark, Rule } from "./genre.ts";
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

/** The model of one puzzle. */
export class Encoding extends Model {
  /** For each answer layer, a literal for each mark. Only these tell solutions apart. */
  readonly marks: (readonly Lit[])[] = [];
  /** Filled only when `explaining`. */
  readonly uses: RuleUse[] = [];
  private readonly layers = new Map<string, unknown>();
  private readonly definitions = new Map<Definition<unknown>, unknown>();
  private rule: Rule | undefined;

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
  ) {
    super(budget);
  }

  static *of(
    puzzle: Puzzle,
    budget: Budget,
    explaining = false,
    doubtful: ReadonlySet<number> = new Set(),
  ): Task<Encoding> {
    const model = new Encoding(puzzle, budget, explaining, doubtful);
    for (const given of startingMarks(puzzle)) {
      const lits: Lit[] = [];
      for (const mark of given) lits.push(mark === OPEN ? model.bool() : mark === YES ? TRUE : FALSE);
      model.marks.push(lits);
    }
    for (const [i, layer] of puzzle.genre.answer.entries()) {
      model.layers.set(layer.name, layer.declare(puzzle, model, model.marks[i]));
    }
    for (const rule of puzzle.genre.rules) {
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
    return model;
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
  evidently(build: () => void): void {
    this.under(TRUE, build);
  }

  /** Constraints that follow from all the rules together and only save time. No reason may rest on them. */
  shortcut(build: () => void): void {
    if (!this.explaining) build();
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
