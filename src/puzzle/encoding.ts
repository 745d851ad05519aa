import type { Budget, Task } from "../base/budget.ts";
import type { Form } from "../model/forms.ts";
import { Model } from "../model/model.ts";
import { FALSE, type Lit, not, TRUE } from "../sat/literal.ts";
import type { Propagator } from "../sat/propagators.ts";
import type { LazyCheck } from "../sat/solver.ts";
import { Board, givenMarks, startingMarks } from "./board.ts";
import { ComingClues } from "./coming-clues.ts";
import type { AnswerLayer, Genre, LayerView, Remark, Rule, Tuning } from "./genre.ts";
import { OPEN, YES } from "./marks.ts";
import type { Puzzle } from "./puzzle.ts";
import { blaming } from "./rule-fault.ts";

/** One use of a rule. Its constraints hold only while `enabled` is assumed. */
export interface RuleUse {
  readonly rule: Rule;
  readonly enabled: Lit;
  readonly remark: () => Remark;
  /** Uses of one rule that were stated by the same words, such as all its rows, have the same. */
  readonly family: unknown;
  readonly forms: Form[];
  /** The forms that only bear on how it is told. */
  readonly asides: Form[];
  /** The first few of its own clauses. */
  readonly clauses: (readonly Lit[])[];
  /** The positive literals of the older variables that it and its definitions speak of. */
  readonly mentions: Set<Lit>;
  /** How many clauses it has, with those of its own definitions. */
  size: number;
  /** The literals of its own variables lie between `enabled` and this. */
  end: Lit;
  /** It demands more than its clauses do. */
  hasPropagator?: boolean;
}

const MOST_CLAUSES_KEPT = 8;

/** Variables that several rules share, built once for each model. It may define, but must not constrain the answer. */
export type Definition<Variables> = (puzzle: Puzzle, model: Encoding) => Variables;

export const tuningOf = (genre: Genre): Tuning => genre.tuning?.(genre) ?? { rules: genre.rules, lemmas: [] };

export interface EncodingOptions extends Partial<Pick<Encoding, "doubtful" | "doubtsKeys">> {
  /** For each answer layer, the marks to take as settled. By default those that the puzzle gives. */
  readonly marks?: readonly Int8Array[];
  /** What a layer demands by itself, such as a number in each cell, is a use too, under the layer's name. */
  readonly tagsLayers?: boolean;
}

const ruleOfLayer = ({ name, syntax }: AnswerLayer): Rule => ({
  id: name,
  sentence: syntax,
  check: () => [],
  encode: () => undefined,
});

/** The model of one puzzle. */
export class Encoding extends Model {
  /** For each answer layer, a literal for each mark. Only these tell solutions apart. */
  readonly marks: (readonly Lit[])[] = [];
  /** Filled only when `explaining`. */
  readonly uses: RuleUse[] = [];
  readonly coming: ComingClues;
  private readonly layers = new Map<string, unknown>();
  private readonly layerLits = new Map<string, readonly Lit[]>();
  private readonly definitions = new Map<Definition<unknown>, unknown>();
  private rule: Rule | undefined;
  private use: RuleUse | undefined;
  private takesShortcuts = true;

  private constructor(
    private readonly puzzle: Puzzle,
    budget: Budget,
    /** Every use of a rule can be switched off, so that a core of the solver reads as a reason. */
    readonly explaining: boolean,
    /**
     * Cells that may hold any clue after all. A rule leaves out each demand that such a clue could lift. There are
     * some while a clash is traced to its clues, and while clues are pending.
     */
    readonly doubtful: ReadonlySet<number>,
    /** Likewise, clues under keys have been taken out, and any may stand in their places. */
    readonly doubtsKeys: boolean,
  ) {
    super(budget);
    this.coming = new ComingClues(puzzle, this);
  }

  /** Whether a clue may stand in a cell that shows none. */
  get lacksClues(): boolean {
    for (const cell of this.doubtful) if (!this.puzzle.hasClue(cell)) return true;
    return false;
  }

  override get wantsReasons(): boolean {
    return this.explaining;
  }

  static *of(puzzle: Puzzle, budget: Budget, explaining = false, options: EncodingOptions = {}): Task<Encoding> {
    const { pending } = puzzle;
    const { doubtful = pending?.cells ?? new Set<number>(), doubtsKeys = pending?.hasKeys ?? false } = options;
    const { marks = startingMarks(puzzle) } = options;
    const model = new Encoding(puzzle, budget, explaining, doubtful, doubtsKeys);
    const { answer, hidden = [] } = puzzle.genre;
    if (explaining) model.solver.listener = (lits, guard) => model.hear(lits, guard);
    for (const [i, layer] of answer.entries()) {
      model.rule = options.tagsLayers ? ruleOfLayer(layer) : undefined;
      model.marks.push(model.under(TRUE, () => model.declare(layer, marks[i])));
    }
    model.rule = undefined;
    for (const layer of hidden) model.declare(layer, givenMarks(puzzle, layer));
    const { rules, lemmas } = tuningOf(puzzle.genre);
    for (const rule of rules) {
      yield;
      budget.check();
      if (model.solver.refuted && !explaining) break;
      if (pending && !rule.lasts && !rule.heedsPending) continue;
      model.rule = rule;
      model.under(TRUE, () => {
        model.because(() => ({ at: {}, message: rule.sentence }));
        blaming(puzzle.genre, rule, () => rule.encode(puzzle, model));
      });
    }
    model.rule = model.solver.listener = undefined;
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
      const variables = this.under(TRUE, () => {
        this.use = undefined;
        return definition(this.puzzle, this);
      });
      this.definitions.set(definition, variables);
    }
    return this.definitions.get(definition) as Variables;
  }

  /**
   * Says what the constraints from here to the next call demand, and where. Inside `when` it holds to the end of that.
   * A plain solve never calls `remark`.
   */
  because(remark: () => Remark, family: unknown = this.rule): void {
    const { rule } = this;
    if (!this.explaining || !rule) return;
    const enabled = this.bool();
    this.guard = this.conditions.length > 0 ? this.and([enabled, ...this.conditions]) : enabled;
    let said: Remark | undefined;
    const once = (): Remark => {
      said ??= blaming(this.puzzle.genre, rule, remark);
      return said;
    };
    this.use = {
      rule,
      enabled,
      remark: once,
      family,
      forms: [],
      asides: [],
      clauses: [],
      mentions: new Set(),
      size: 0,
      end: enabled,
    };
    this.uses.push(this.use);
  }

  override note(describe: () => Form): void {
    if (!this.use || this.guard === TRUE) return;
    const [form, { conditions }] = [describe(), this];
    const list = ["detail", "leaning", "rest"].includes(form.kind) ? this.use.asides : this.use.forms;
    list.push(form.kind === "count" ? { ...form, when: [...conditions, ...(form.when ?? [])] } : form);
  }

  override withoutNotes(build: () => void): void {
    const forms = this.use?.forms ?? [];
    const { length } = forms;
    build();
    forms.length = length;
  }

  private hear(lits: readonly Lit[], guard: Lit): void {
    const { use } = this;
    if (!use) return;
    use.size++;
    for (const lit of lits) {
      if (lit > FALSE && lit < use.enabled) use.mentions.add(lit & ~1);
      if (lit >= use.end) use.end = (lit | 1) + 1;
    }
    if (guard !== TRUE && use.clauses.length < MOST_CLAUSES_KEPT)
      use.clauses.push([...this.conditions.map(not), ...lits].filter((lit) => lit !== FALSE));
  }

  protected override under<Result>(guard: Lit, build: () => Result, conditions?: readonly Lit[]): Result {
    const { use } = this;
    try {
      return super.under(guard, build, conditions);
    } finally {
      this.use = use;
    }
  }

  override propagator(propagator: Propagator): (lit: Lit, tag: number) => void {
    if (this.use && this.guard !== TRUE) this.use.hasPropagator = true;
    return super.propagator(propagator);
  }

  override lazily(check: LazyCheck): void {
    const { rule } = this;
    if (this.use && this.guard !== TRUE) this.use.hasPropagator = true;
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
    if (!this.explaining && this.takesShortcuts && !this.puzzle.pending) build();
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

  /** Rules out one full board. */
  exclude({ views }: Board): void {
    const clause: Lit[] = [];
    for (const [layer, lits] of this.marks.entries()) {
      const { marks } = views[layer];
      for (let mark = 0; mark < lits.length; mark++) clause.push(marks[mark] === YES ? not(lits[mark]) : lits[mark]);
    }
    this.clause(clause);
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
