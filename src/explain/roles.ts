import { groupBy } from "../base/lists.ts";
import type { CountForm, Form } from "../model/forms.ts";
import type { RuleUse } from "../puzzle/encoding.ts";
import { type Lit, not } from "../sat/literal.ts";
import { MarkIndex } from "./mark-index.ts";
import type { Premises } from "./premises.ts";

/**
 * `standing`: it only restates a clue, or says what holds from the start, such as that the loop visits a cell.
 * `routine`: a player applies it without thought, such as that a line goes on, or that stars do not touch.
 * `unrepeated`: a value stands at most once among some cells. Striking it from the others is routine.
 */
type Role = "standing" | "routine" | "unrepeated" | "main";

/** A use with more has its work done by its definitions, as a sum has. */
export const MOST_PLAIN_CLAUSES = 12;

export const formsOf = <Kind extends Form["kind"]>({ forms, asides }: RuleUse, kind: Kind): (Form & { kind: Kind })[] =>
  [...forms, ...asides].filter((form): form is Form & { kind: Kind } => form.kind === kind);

export const hasForm = ({ forms }: RuleUse, ...kinds: Form["kind"][]): boolean =>
  forms.some(({ kind }) => kinds.includes(kind));

/** A use's counts. One that is a single clause counts too: at least one of its literals is true. */
export function countsOf(use: RuleUse): CountForm[] {
  const [lits] = use.clauses;
  const isClause = use.forms.length === 0 && !use.hasPropagator && use.clauses.length === 1 && lits.length > 1;
  return isClause ? [{ kind: "count", lits, least: 1, most: lits.length }] : formsOf(use, "count");
}

/** What each use of a rule is to a player, and which marks it bears on. Uses go by their switches. */
export class Roles {
  readonly marks: MarkIndex;
  readonly standing: readonly Lit[];
  /** All that are not standing. */
  readonly switches: readonly Lit[];
  /** Those less the count of a loop's crossings, which nobody keeps in mind while trying something. */
  readonly local: readonly Lit[];
  private readonly roles = new Map<Lit, Role>();
  private readonly scopes = new Map<Lit, readonly Lit[]>();
  private byMark: Map<Lit, { use: Lit }[]> | undefined;

  constructor(readonly premises: Premises) {
    this.marks = new MarkIndex(premises);
    for (const use of premises.model.uses) this.roles.set(use.enabled, this.roleOf(use));
    this.standing = premises.switches.filter((use) => this.roles.get(use) === "standing");
    this.switches = premises.switches.filter((use) => this.roles.get(use) !== "standing");
    this.local = this.switches.filter((use) => !hasForm(premises.useOf(use), "sides"));
  }

  readonly isRoutine = (use: Lit): boolean => this.roles.get(use) === "routine";
  readonly isMain = (use: Lit): boolean => this.roles.get(use) === "main";
  readonly isStanding = (use: Lit): boolean => this.roles.get(use) === "standing";

  /** Whether it is a layer's own demand that a cell holds some value. */
  readonly isFilling = (use: Lit): boolean => !this.premises.puzzle.genre.rules.some(this.hasIdOf(use));

  /** Whether a mark that follows from a use is bookkeeping, which gets no step of its own. */
  hides(use: Lit | undefined, lit: Lit): boolean {
    return this.marks.rulesOut(lit) && (use === undefined || !this.isMain(use) || this.marks.isNeverDrawn(lit));
  }

  /** The marks, as made, that a use speaks of. */
  scopeOf(lit: Lit): readonly Lit[] {
    const known = this.scopes.get(lit);
    if (known) return known;
    const { premises, marks } = this;
    const use = premises.useOf(lit);
    const own = [...use.mentions].filter(premises.isMark);
    const isAll = own.length > 0 && own.length === use.mentions.size;
    const lits = isAll ? own : [...own, ...marks.at(use.remark().at)];
    const byCells = this.isMain(lit) ? lits.flatMap((mark) => [mark, ...marks.rivalsOf(mark)]) : lits;
    const scope = [...new Set(byCells)].sort((a, b) => a - b);
    this.scopes.set(lit, scope);
    return scope;
  }

  /** The uses that speak of a mark. */
  usesAt(mark: Lit): Lit[] {
    this.byMark ??= groupBy(
      this.switches.flatMap((use) => this.scopeOf(use).map((lit) => ({ use, lit }))),
      ({ lit }) => lit,
    );
    return (this.byMark.get(mark) ?? []).map(({ use }) => use);
  }

  private hasIdOf(use: Lit): (rule: { id: string }) => boolean {
    const { id } = this.premises.useOf(use).rule;
    return (rule) => rule.id === id;
  }

  private roleOf(use: RuleUse): Role {
    const { premises, marks } = this;
    const { clauses, forms, remark } = use;
    if (hasForm(use, "passes", "seam")) return "routine";
    const isAtOneCell = (): boolean => remark().at.cells?.length === 1;
    const isPlain = !use.hasPropagator && clauses.length > 0 && use.size <= MOST_PLAIN_CLAUSES;
    if (isPlain && forms.every(({ kind }) => kind === "group") && clauses.every(({ length }) => length === 1)) {
      const isAtClue = (): boolean => isAtOneCell() && premises.puzzle.hasClue(remark().at.cells?.[0] ?? 0);
      const isRestated = (lit: Lit): boolean =>
        remark().at.edges?.length === 1 ||
        (isAtClue() && (marks.rulesOut(lit) || marks.placeOf(lit).cells !== undefined));
      return clauses.flat().filter(premises.isMark).every(isRestated) ? "standing" : "main";
    }
    if (isPlain && forms.length === 0 && clauses.length <= 2 && clauses.every(({ length }) => length <= 2))
      return clauses.flat().every(marks.rulesOut) || isAtOneCell() ? "routine" : "main";
    const isUnrepeated = (form: Form): boolean =>
      form.kind === "count" &&
      form.most === 1 &&
      form.lits.every((lit) => !premises.isMark(not(lit)) || marks.isMade(lit)) &&
      form.lits.some((lit) => (form.least === 0 ? marks.isMade(lit) : marks.isPencilled(lit)));
    return forms.length > 0 && forms.every(isUnrepeated) ? "unrepeated" : "main";
  }
}
