import { Board } from "../puzzle/board.ts";
import type { Rule } from "../puzzle/genre.ts";
import { OPEN, YES } from "../puzzle/marks.ts";
import { type Lit, not } from "../sat/literal.ts";

/**
 * A rule in code, encoded by asking its checker about each candidate. That is slow, but right in any company, so it
 * serves where the rule's own encoding leans on a rule that is gone.
 */
export function byChecker(rule: Rule): Rule {
  return {
    ...rule,
    leansOn: [],
    encode(puzzle, model) {
      // A checker cannot leave out what a clue in doubt could lift.
      if (model.doubtful.size > 0 || model.doubtsKeys) return;
      model.lazily((holds) => {
        const marks = model.marks.map((lits) => Int8Array.from(lits, (lit) => (holds(lit) ? YES : -YES)));
        const isBroken = (): boolean => {
          model.solver.budget.check();
          const board = Board.of(
            puzzle,
            marks.map((layer) => layer.slice()),
          );
          return !rule.check(puzzle, board)[Symbol.iterator]().next().done;
        };
        if (!isBroken()) return;
        const cut: Lit[] = [];
        // The fewer marks the fault rests on, the more candidates it rules out.
        const open = (layer: number, from: number, to: number): void => {
          const [lits, before] = [model.marks[layer], marks[layer].slice(from, to)];
          for (let mark = from; mark < to; mark++)
            if (model.solver.fixedValue(lits[mark]) === 0) marks[layer][mark] = OPEN;
          if (isBroken()) return;
          marks[layer].set(before, from);
          if (to - from === 1) cut.push(before[0] === YES ? not(lits[from]) : lits[from]);
          else
            for (const [start, end] of [
              [from, (from + to) >> 1],
              [(from + to) >> 1, to],
            ])
              open(layer, start, end);
        };
        for (const [layer, { length }] of marks.entries()) if (length > 0) open(layer, 0, length);
        model.clause(cut);
      });
    },
  };
}
