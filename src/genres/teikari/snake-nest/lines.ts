import { cellLines } from "../../../answers/lines.ts";
import { counted } from "../../../base/words.ts";
import { numbersIn } from "../../../clues/parts.ts";
import { blocked } from "../../../clues/tokens.ts";
import { groupIndex } from "../../../grid/graph.ts";
import { between } from "../../../model/counts.ts";
import { edgesIn, outlineOf, regionsOf, wayBetween } from "../../../model/division.ts";
import { groupSizes } from "../../../model/group-sizes.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { not } from "../../../sat/literal.ts";
import { ruleOf } from "../../patterns.ts";
import { LISTED, snakeVariables } from "./snakes.ts";

export const PATHS = ruleOf("snake-nest", "paths");

export const snakePaths: Strategy = {
  of: PATHS,
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { drawn } = model.get(cellLines);
    for (const cell of grid.points) {
      if (model.doubtful.has(cell)) continue;
      const isBlocked = puzzle.clues(blocked).has(cell);
      model.because(() => ({
        at: { cells: [cell] },
        message: `${grid.name(cell)} ${isBlocked ? "is blocked" : "is on a line, which does not branch there"}.`,
      }));
      const lits = grid.edgesAt(cell).map((edge) => drawn[edge]);
      between(model, lits, isBlocked ? 0 : 1, isBlocked ? 0 : 2);
    }
    model.because(() => ({ at: {}, message: "No line closes into a loop." }));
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
  alongside: [PATHS],
  encode(puzzle, model) {
    const { grid } = puzzle;
    const [{ drawn }, { linked }, clues] = [model.get(cellLines), model.shared(snakeVariables), numbersIn(puzzle)];
    for (const [cell, length] of clues) {
      model.because(() => ({ at: { cells: [cell] }, message: `A line ends at the ${length} at ${grid.name(cell)}.` }));
      const lits = grid.edgesAt(cell).map((edge) => drawn[edge]);
      between(model, lits, 1, 1);
    }
    model.because(() => ({ at: { cells: [...clues.keys()] }, message: "No line joins two numbers." }));
    model.lazily((holds) => {
      for (const cells of regionsOf(linked, holds)) {
        const [first, second] = cells.filter((cell) => clues.has(cell));
        if (second !== undefined) model.forbid(wayBetween(linked, first, second, holds));
      }
    });
  },
};

export const clueLength: Strategy = {
  of: ruleOf("snake-nest", "clue-length"),
  needs: [PATHS],
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { linked, atLeast } = model.shared(snakeVariables);
    for (const [cell, length] of numbersIn(puzzle)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The line from ${grid.name(cell)} has ${counted(length, "cell")}.`,
      }));
      model.require(atLeast(cell, Math.min(length, LISTED + 1)));
      if (length <= LISTED) model.require(not(atLeast(cell, length + 1)));
      else {
        const member = grid.points.map((other) => atLeast(other, LISTED + 1));
        groupSizes(model, { graph: grid, member, link: linked.joined, least: length, most: length, root: cell });
      }
    }
  },
};
