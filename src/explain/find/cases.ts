import type { Task } from "../../base/budget.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Position } from "../position.ts";
import { Premises } from "../premises.ts";
import { TECHNIQUES } from "../techniques.ts";
import { type Allowance, allowed } from "../thrift.ts";
import { leadByForm } from "./direct.ts";
import { type Lead, leadOf } from "./lead.ts";
import { promisesOf } from "./trials.ts";

const LEADS_WANTED = 24;
const LEADS_PARED = 3;
const WORK_TO_PARE: Allowance = { most: 400_000, least: 15_000, halvedAt: 700_000 };
const [FOR_ONE_DEMAND, FOR_CASES] = [5, 5];

/** The last resort: marks whose opposite fails only case by case. It has a model of its own, which may learn. */
export class CaseFinder {
  private premises: Premises | undefined;
  private time = 0;

  constructor(private readonly position: Position) {}

  /** None if nothing more is forced, or nothing within so many conflicts. None is pared once it weighs over `heaviest`. */
  *leads(mostConflicts: number, heaviest = Number.POSITIVE_INFINITY): Task<Lead[]> {
    const { position } = this;
    const { targets, roles } = position;
    const premises = yield* this.upToDate();
    const found: { target: Lit; uses: Lit[] }[] = [];
    for (let conflicts = 10; found.length === 0 && targets.size > 0 && conflicts <= mostConflicts; conflicts *= 3) {
      for (const target of targets) {
        const outcome = yield* premises.ask([not(target), ...roles.switches], conflicts);
        if (outcome.status === "sat") for (const lit of targets) if (outcome.values[lit] < 0) targets.delete(lit);
        if (outcome.status === "unsat") found.push({ target, uses: outcome.core.filter(premises.isSwitch) });
        if (found.length >= LEADS_WANTED) break;
        yield;
      }
    }
    const leads: Lead[] = [];
    const promises = promisesOf(
      position,
      found.map(({ target }) => target),
    );
    const rank = ({ target, uses }: (typeof found)[number]): number =>
      Math.log2(uses.length) - (promises.get(target) ?? 0) / 2;
    for (const { target, uses } of found.sort((a, b) => rank(a) - rank(b)).slice(0, LEADS_PARED)) {
      const { solver } = premises.model;
      const workLimit = solver.statistics.work + allowed(WORK_TO_PARE, solver.statistics.work);
      const isEnough = (kept: readonly Lit[]): boolean =>
        solver.statistics.work > workLimit || TECHNIQUES["what-if"].weight + this.extraFor(kept) > heaviest;
      const needed = yield* premises.shrink([not(target)], uses, isEnough);
      const [main, others] = [needed.filter((use) => !roles.isRoutine(use)), needed.filter(roles.isRoutine)];
      leads.push(
        main.length === 1 && others.length <= FOR_ONE_DEMAND
          ? { ...leadByForm(position, [...main, ...others], [target], FOR_ONE_DEMAND), isTried: true }
          : {
              ...leadOf("what-if", needed, [target], this.extraFor(needed)),
              promise: promises.get(target),
            },
      );
    }
    return leads;
  }

  private extraFor(uses: readonly Lit[]): number {
    const routine = uses.filter(this.position.roles.isRoutine).length;
    return FOR_CASES + Math.ceil((uses.length - routine) / 2 + routine / 4);
  }

  private *upToDate(): Task<Premises> {
    const { premises, roles, known, targets } = this.position;
    this.premises ??= yield* Premises.of(premises.puzzle, premises.model.solver.budget, { tagsLayers: true });
    for (const lit of [...roles.standing, ...known.slice(this.time)]) this.premises.model.require(lit);
    this.premises.likely = [...targets];
    this.time = known.length;
    return this.premises;
  }
}
