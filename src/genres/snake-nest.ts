import { cellLines } from "../answers/lines.ts";
import { counted } from "../base/words.ts";
import { blocked, number, numberToken } from "../clues/tokens.ts";
import { groupIndex } from "../grid/graph.ts";
import { between } from "../model/counts.ts";
import { edgesIn, outlineOf, regionsOf, wayBetween } from "../model/division.ts";
import { groupSizes } from "../model/group-sizes.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { not } from "../sat/literal.ts";
import { neighbourCount } from "./teikari/snake-nest/neighbour-count.ts";
import { LISTED, Snakes, snakeVariables } from "./teikari/snake-nest/snakes.ts";

const paths: Rule = {
  id: "paths",
  sentence:
    "Cover every open cell, and no blocked one, with lines. A line has two ends and no branch; its length is its number of cells.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const lines = board.get(cellLines);
    yield* lines.stubs;
    for (const cell of grid.points) {
      const [at, name] = [{ cells: [cell] }, grid.name(cell)];
      const { least, most } = lines.degree(cell);
      if (puzzle.clues(blocked).has(cell)) {
        if (least > 0) yield { at, message: `A line enters the blocked cell ${name}.` };
      } else if (most === 0) yield { at, message: `No line covers ${name}.` };
      else if (least > 2) yield { at, message: `The line branches at ${name}.` };
    }
    for (const { cells } of new Snakes(puzzle, board).all) {
      if (cells.some((cell) => lines.degree(cell).least < 2)) continue;
      yield { at: { cells }, message: `The line through ${grid.name(cells[0])} closes into a loop.` };
    }
  },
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

const equalApart: Rule = {
  id: "equal-apart",
  sentence: "Two lines of the same length are never adjacent.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const snakes = new Snakes(puzzle, board);
    for (const snake of snakes.all.filter(({ finished }) => finished)) {
      for (const { cells, finished } of snakes.beside(snake)) {
        if (!finished || cells.length !== snake.cells.length || cells[0] < snake.cells[0]) continue;
        const message = `The lines at ${grid.name(snake.cells[0])} and ${grid.name(cells[0])} are adjacent, and both have ${counted(cells.length, "cell")}.`;
        yield { at: { cells: [...snake.cells, ...cells] }, message };
      }
    }
  },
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

const clueEnd: Rule = {
  id: "clue-end",
  sentence: "A number stands at an end of its line, and no line has two numbers.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const [lines, clues] = [board.get(cellLines), puzzle.clues(number)];
    for (const [cell, length] of clues) {
      const { least, most } = lines.degree(cell);
      if (least <= 1 && most >= 1) continue;
      yield { at: { cells: [cell] }, message: `The ${length} at ${grid.name(cell)} is not at the end of a line.` };
    }
    for (const { cells } of new Snakes(puzzle, board).all) {
      const [first, second] = cells.filter((cell) => clues.has(cell));
      if (second === undefined) continue;
      yield { at: { cells }, message: `One line has the numbers at ${grid.name(first)} and ${grid.name(second)}.` };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const [{ drawn }, { linked }, clues] = [model.get(cellLines), model.shared(snakeVariables), puzzle.clues(number)];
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

const clueLength: Rule = {
  id: "clue-length",
  sentence: "A number tells the length of its line.",
  leansOn: ["paths"],
  *check(puzzle, board) {
    const snakes = new Snakes(puzzle, board);
    for (const [cell, length] of puzzle.clues(number)) {
      const snake = snakes.at(cell);
      if (!snake || snake.cells.length === length || (snake.cells.length < length && !snake.finished)) continue;
      const found = `${snake.finished ? "" : "at least "}${counted(snake.cells.length, "cell")}`;
      yield {
        at: { cells: snake.cells },
        message: `The line of the ${length} at ${puzzle.grid.name(cell)} has ${found}.`,
      };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    const { linked, atLeast } = model.shared(snakeVariables);
    for (const [cell, length] of puzzle.clues(number)) {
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

export const snakeNest: Genre = {
  id: "snake-nest",
  name: "Snake Nest",
  inventor: "Arvi Teikari",
  grid: [blocked, numberToken()],
  answer: [cellLines],
  rules: [paths, clueEnd, clueLength, equalApart, neighbourCount],
  readings: ["A line may run beside itself. It does not count as its own neighbour."],
  recipe: { seeds: [{ tokens: ["#"], share: 0.1 }], thinning: 0.12 },
  example: `
    grid: |
      . . 2 . 2
      . . . . .
      . . . 3 .
      . . . . .`,
};
