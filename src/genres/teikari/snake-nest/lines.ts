import { cellLines } from "../../../answers/lines.ts";
import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { blocked } from "../../../clues/tokens.ts";
import { groupIndex } from "../../../grid/graph.ts";
import { waysOut } from "../../../model/connectivity.ts";
import { atLeast, atMost, between } from "../../../model/counts.ts";
import { type Division, edgesIn, outlineOf, regionsOf, wayBetween } from "../../../model/division.ts";
import { groupSizes } from "../../../model/group-sizes.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { type Lit, not } from "../../../sat/literal.ts";
import { type Holds, noteDetails } from "../../details.ts";
import { ruleOf } from "../../patterns.ts";
import { LISTED, snakeVariables } from "./snakes.ts";

export const PATHS = ruleOf("snake-nest", "paths");

/** A player crosses the other ways out without a thought. */
function limitRoutinely(model: Encoding, lits: readonly Lit[], most: number, breach: string): void {
  model.note(() => ({ kind: "passes" }));
  noteDetails(model, { breach: () => breach });
  atMost(model, lits, most);
}

export const snakePaths: Strategy = {
  of: PATHS,
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { drawn } = model.get(cellLines);
    for (const cell of grid.points) {
      if (model.doubtful.has(cell)) continue;
      const [at, name, lits] = [{ cells: [cell] }, grid.name(cell), grid.edgesAt(cell).map((edge) => drawn[edge])];
      if (puzzle.clues(blocked).has(cell)) {
        model.because(() => ({ at, message: `${name} is blocked.` }));
        for (const lit of lits) model.forbid([lit]);
        continue;
      }
      if (!model.explaining) {
        between(model, lits, 1, 2);
        continue;
      }
      model.because(() => ({ at, message: `A line must cover ${name}.` }));
      noteDetails(model, { breach: () => `No line can cover ${name}.` });
      atLeast(model, lits, 1);
      model.because(() => ({ at, message: `A line does not branch at ${name}.` }));
      limitRoutinely(model, lits, 2, `A line branches at ${name}.`);
    }
    model.because(() => ({ at: {}, message: "No line closes into a loop." }));
    noteDetails(model, { breach: () => "A line closes into a loop." });
    for (const block of grid.blocks()) model.forbid(edgesIn(grid, block).map((edge) => drawn[edge]));
    const { linked } = model.shared(snakeVariables);
    model.lazily((holds) => {
      for (const cells of regionsOf(linked, holds)) {
        const links = new Set(
          cells.flatMap((cell) => grid.edgesAt(cell).map((edge) => linked.joined[edge])).filter(holds),
        );
        if (links.size >= cells.length) model.forbid([...links]);
      }
    });
  },
};

export const equalLengthsApart: Strategy = {
  of: ruleOf("snake-nest", "equal-apart"),
  alongside: [PATHS],
  encode({ grid }, model) {
    const { whole, exactly } = model.shared(snakeVariables);
    for (let length = 2; length <= LISTED; length++) {
      model.because(() => ({ at: {}, message: `Two lines of length ${length} are never adjacent.` }));
      const member = exactly[length];
      const pairAt = (holds: Holds, isParted: boolean): string | undefined =>
        grid.edges
          .find(
            (ends, edge) =>
              ends.every((cell) => holds(member[cell])) &&
              !holds(whole.joined[edge]) &&
              holds(not(whole.joined[edge])) === isParted,
          )
          ?.map((cell) => grid.name(cell))
          .join(" and ");
      noteDetails(model, {
        demand: (holds) =>
          pairAt(holds, false)?.concat(` both lie on a line of length ${length}, and two such are never adjacent.`),
        breach(holds) {
          const pair = pairAt(holds, true);
          return `Two lines of length ${length} ${pair ? `are adjacent at ${pair}` : "must lie side by side"}.`;
        },
      });
      for (const [edge, [from, to]] of grid.edges.entries()) {
        model.clause([not(member[from]), not(member[to]), whole.joined[edge]]);
      }
      if (length >= 6) groupSizes(model, { graph: grid, member, least: length, most: length });
    }
    model.because(() => ({ at: {}, message: "Even two long lines must differ in length to be adjacent." }));
    model.lazily((holds) => {
      const snakes = regionsOf(whole, holds);
      const indexAt = groupIndex(grid.size, snakes);
      for (const ends of grid.edges.filter((cells) => cells.every(whole.isOpen))) {
        const [first, second] = ends.map((cell) => snakes[indexAt[cell]]);
        if (first === second || first.length !== second.length || first.length <= LISTED) continue;
        model.forbid([...outlineOf(whole, first, holds), ...outlineOf(whole, second, holds)]);
        return;
      }
    });
  },
};

export const clueEnd: Strategy = {
  of: ruleOf("snake-nest", "clue-end"),
  needs: [PATHS],
  encode(puzzle, model) {
    const { grid } = puzzle;
    const [{ drawn }, { linked }, clues] = [model.get(cellLines), model.shared(snakeVariables), numbersIn(puzzle)];
    for (const [cell, length] of clues) {
      model.because(() => ({ at: { cells: [cell] }, message: `A line ends at the ${length} at ${grid.name(cell)}.` }));
      const lits = grid.edgesAt(cell).map((edge) => drawn[edge]);
      if (model.explaining)
        limitRoutinely(model, lits, 1, `A line runs on through the ${length} at ${grid.name(cell)}.`);
      else between(model, lits, 1, 1);
    }
    model.because(() => ({ at: {}, message: "No line joins two numbers." }));
    if (model.explaining) {
      model.note(() => ({ kind: "group" }));
      noteDetails(model, { breach: () => "A line joins two numbers." });
      for (const [edge, ends] of grid.edges.entries())
        if (ends.every((cell) => clues.has(cell))) model.forbid([linked.joined[edge]]);
    }
    model.lazily((holds) => {
      for (const cells of regionsOf(linked, holds)) {
        const [first, second] = cells.filter((cell) => clues.has(cell));
        if (second !== undefined) model.forbid(wayBetween(linked, first, second, holds));
      }
    });
  },
};

/** A line that is too short takes its last way out. A search would find that by failing. */
function growsOn(model: Encoding, { lattice, joined }: Division, root: number, length: number): void {
  const watch = model.propagator({
    costly: true,
    propagate(search) {
      const { values } = search.trail;
      const cells = lattice.within(root, length, (_, edge) => values[joined[edge]] > 0);
      const exits = cells.length < length ? waysOut(lattice, cells, (_, edge) => joined[edge]) : [];
      const open = exits.filter((exit) => values[exit] >= 0);
      search.charge(4 * cells.length);
      if (open.length === 1) search.imply(open[0], exits.filter((exit) => values[exit] < 0).map(not));
    },
  });
  const near = lattice.within(root, length - 1, () => true).flatMap((cell) => lattice.edgesAt(cell));
  for (const edge of new Set(near)) for (const lit of [joined[edge], not(joined[edge])]) watch(lit, 0);
}

export const clueLength: Strategy = {
  of: ruleOf("snake-nest", "clue-length"),
  needs: [PATHS],
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { linked, atLeast: reaches } = model.shared(snakeVariables);
    for (const [cell, length] of numbersIn(puzzle)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The line from ${grid.name(cell)} needs ${counted(length, "cell")}.`,
      }));
      model.note(() => ({ kind: "group", root: cell }));
      noteDetails(model, {
        breach: () => `The line from ${grid.name(cell)} cannot get just ${counted(length, "cell")}.`,
      });
      if (model.explaining) growsOn(model, linked, cell, length);
      model.require(reaches(cell, Math.min(length, LISTED + 1)));
      if (length <= LISTED) model.require(not(reaches(cell, length + 1)));
      else {
        const member = grid.points.map((other) => reaches(other, LISTED + 1));
        groupSizes(model, { graph: grid, member, link: linked.joined, least: length, most: length, root: cell });
      }
    }
  },
};
