import { cellLines } from "../../../answers/lines.ts";
import { capitalised, counted, listed } from "../../../base/words.ts";
import { areas } from "../../../clues/areas.ts";
import { numberSetting } from "../../../clues/settings.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../../grid/lattice.ts";
import { exactly } from "../../../model/counts.ts";
import type { Definition } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Lemma, Strategy } from "../../../rules/tuning.ts";
import type { Lit } from "../../../sat/literal.ts";
import { FALSE, not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";

const LOOP = ruleOf("loop-battle", "loop");
const turns = numberSetting("turns", "Turns", 0);

/** On a loop, a cell turns just when it has one level line, and just when it has one upright line. */
const turning: Definition<Lit[]> = ({ grid }, model) => {
  const { toward } = model.get(cellLines);
  return grid.points.map((cell) => {
    const turn = model.xor(toward(cell, WEST), toward(cell, EAST));
    model.shortcut(() => model.differ(toward(cell, NORTH), toward(cell, SOUTH), turn));
    return turn;
  });
};

function turnsIn(
  kind: "row" | "column" | "area",
  groupsOf: (puzzle: Puzzle) => readonly (readonly number[])[],
): Strategy {
  const name = ({ grid }: Puzzle, index: number, cells: readonly number[]): string =>
    kind === "area" ? `the area at ${grid.name(cells[0])}` : `${kind} ${index + 1}`;
  return {
    of: ruleOf("loop-battle", `${kind}-turns`),
    needs: [LOOP],
    suits: (puzzle) => puzzle.get(turns) !== undefined,
    encode(puzzle, model) {
      const [turn, wanted, groups] = [model.shared(turning), puzzle.get(turns), groupsOf(puzzle)];
      for (const [index, cells] of groups.entries()) {
        model.because(() => ({
          at: { cells },
          subject: name(puzzle, index, cells),
          message: `The loop turns in exactly ${counted(wanted, "cell")} of ${name(puzzle, index, cells)}.`,
        }));
        const lits = cells.map((cell) => turn[cell]);
        const needs = (): string => `${capitalised(name(puzzle, index, cells))} needs ${counted(wanted, "turn")}`;
        const where = (test: (lit: Lit) => boolean): string[] =>
          cells.filter((cell) => test(turn[cell])).map((cell) => puzzle.grid.name(cell));
        noteDetails(model, {
          demand(holds) {
            const [made, possible] = [where(holds), where((lit) => !holds(not(lit)))];
            if (wanted > 0 && made.length === wanted) return `${needs()}, and the loop turns at ${listed(made)}.`;
            return possible.length === wanted
              ? `${needs()}, and the loop can turn only at ${listed(possible)}.`
              : undefined;
          },
          breach(holds) {
            const [least, most] = [where(holds).length, where((lit) => !holds(not(lit))).length];
            if (least > wanted) return `${needs()}, but has ${least}.`;
            return most < wanted
              ? `${needs()}, but has room for ${most > 0 ? `only ${most}` : "none"}.`
              : `${needs()}, and cannot get just that many.`;
          },
        });
        exactly(model, lits, wanted);
      }
    },
  };
}

export const turnCounts: readonly Strategy[] = [
  turnsIn("row", ({ grid }) => grid.rows),
  turnsIn("column", ({ grid }) => grid.columns),
  turnsIn("area", (puzzle) => puzzle.get(areas).all),
];

/** A row's turns come in pairs, and rows, columns and areas all add up to one total. A search sees neither. */
export const turnsAddUp: Lemma = {
  needs: [LOOP, ...turnCounts.map(({ of }) => of)],
  encode(puzzle, model) {
    const { height, width } = puzzle.grid;
    if (puzzle.get(turns) % 2 === 1 || width !== height || puzzle.get(areas).all.length !== height)
      model.require(FALSE);
  },
};
