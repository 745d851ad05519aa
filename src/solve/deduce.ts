import type { Budget, Task } from "../base/budget.ts";
import { Board, startingMarks } from "../puzzle/board.ts";
import { OPEN, YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Lit, not } from "../sat/literal.ts";
import { candidatesOf, Session, untilSpent } from "./session.ts";
import type { Verdict } from "./solve.ts";

export interface Deduced {
  /** Here `unique` means that every mark is forced. */
  readonly verdict: Verdict;
  /** The marks that all solutions share; after a time-out, those proved so far. Absent if no solution is known. */
  readonly forced?: Board;
}

const FIRST_CONFLICT_ALLOWANCE = 300;
/** An approach that has had less than this share of the other's work gets a turn, however it has done. */
const LEAST_SHARE = 1 / 6;
const MEMORY = 0.8;

/** Works out what all solutions share. `onForced` hears of each step forward, with a way to see the board so far. */
export function* deduce(puzzle: Puzzle, budget: Budget, onForced?: (board: () => Board) => void): Task<Deduced> {
  /** For each set of rules that has a solution: the marks proved. */
  const proved: Int8Array[][] = [];
  let rulesLeft = 1;
  const shared = (): Board => {
    const [first, ...others] = proved;
    const marks = first.map((layer, i) =>
      layer.map((mark, j) => (others.every((other) => other[i][j] === mark) ? mark : OPEN)),
    );
    return Board.of(puzzle, marks);
  };
  function* search(): Task<void> {
    const puzzles = (yield* candidatesOf(puzzle, budget))?.map((candidate) => candidate.puzzle) ?? [puzzle];
    rulesLeft = puzzles.length;
    for (const each of puzzles) {
      const session = yield* Session.open(each, budget);
      const first = yield* session.next();
      rulesLeft--;
      if (!first) continue;
      const marks = startingMarks(each);
      proved.push(marks);
      yield* findForced(session, first, marks, () => rulesLeft === 0 && onForced?.(shared));
    }
  }
  const spent = yield* untilSpent(search());
  const forced = proved.length > 0 && rulesLeft === 0 ? shared() : undefined;
  if (spent) return { verdict: "timeout", forced };
  return { verdict: !forced ? "none" : forced.open === 0 ? "unique" : "multiple", forced };
}

/** A mark on which all the solutions seen so far agree. */
interface Suspect {
  readonly layer: number;
  readonly mark: number;
  readonly value: number;
  readonly lit: Lit;
}

/** How well one way of looking for solutions has paid lately. */
class Approach {
  private work = 0;
  private recentWork = 1;
  private recentlySettled = 1;

  record(work: number, settled: number): void {
    this.work += work;
    this.recentWork = MEMORY * this.recentWork + work;
    this.recentlySettled = MEMORY * this.recentlySettled + settled;
  }

  goesBefore(other: Approach): boolean {
    if (other.work < LEAST_SHARE * this.work) return false;
    if (this.work < LEAST_SHARE * other.work) return true;
    return this.recentlySettled * other.recentWork >= other.recentlySettled * this.recentWork;
  }
}

/** Asks for a solution against each mark of `first` in turn. Hard marks wait, so that easy ones are told early. */
function* findForced(session: Session, first: Board, forced: Int8Array[], onStep: () => void): Task<void> {
  const { model } = session;
  const { solver } = model;
  let suspects: Suspect[] = model.marks.flatMap((lits, layer) =>
    lits.map((lit, mark) => {
      const value = first.views[layer].marks[mark];
      return { layer, mark, value, lit: value === YES ? lit : not(lit) };
    }),
  );
  // A solution far from those seen clears many suspects at once, but one near the latest is easier to find.
  const [far, near] = [new Approach(), new Approach()];
  let latest = session.values;
  const cleared = new Set<Suspect>();
  const recordProved = (): void => {
    suspects = suspects.filter((suspect) => {
      if (model.isTrue(suspect.lit)) forced[suspect.layer][suspect.mark] = suspect.value;
      return !model.isTrue(suspect.lit) && !cleared.has(suspect);
    });
    onStep();
  };
  recordProved();
  for (let conflicts = FIRST_CONFLICT_ALLOWANCE; suspects.length > 0; conflicts *= 3) {
    for (const suspect of suspects) {
      if (cleared.has(suspect) || model.isTrue(suspect.lit)) continue;
      const goesFar = far.goesBefore(near);
      const [workBefore, suspectsBefore] = [solver.statistics.work, suspects.length];
      if (goesFar && conflicts === FIRST_CONFLICT_ALLOWANCE) for (const { lit } of suspects) solver.prefer(not(lit));
      const outcome = yield* solver.solving({
        assumptions: [not(suspect.lit)],
        conflicts,
        near: goesFar ? undefined : latest,
      });
      if (outcome.status === "unsat") model.require(suspect.lit);
      else if (outcome.status === "sat") {
        latest = outcome.values;
        session.checked(model.boardOf(outcome.values));
        for (const other of suspects) if (outcome.values[other.lit] < 0) cleared.add(other);
      }
      recordProved();
      (goesFar ? far : near).record(solver.statistics.work - workBefore, suspectsBefore - suspects.length);
      if (outcome.status === "unknown" && solver.exhausted) throw solver.exhaustion();
      yield;
    }
  }
}
