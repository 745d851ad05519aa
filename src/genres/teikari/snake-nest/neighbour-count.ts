import { counted } from "../../../base/words.ts";
import { number } from "../../../clues/tokens.ts";
import { groupIndex } from "../../../grid/graph.ts";
import { type Division, outlineOf, regionsOf } from "../../../model/division.ts";
import type { Definition, Encoding } from "../../../puzzle/encoding.ts";
import type { Rule } from "../../../puzzle/genre.ts";
import { Tally } from "../../../puzzle/marks.ts";
import { FALSE, type Lit, not } from "../../../sat/literal.ts";
import { noteDetails } from "../../details.ts";
import { annealedSnakes } from "./annealing.ts";
import { type Contact, contactsOf } from "./contacts.ts";
import { PathFlow } from "./paths.ts";
import { LISTED, Snakes, snakeVariables } from "./snakes.ts";

/** Two lines meet a second time, or lie round each other, only if they are long enough to close a ring. */
function ringsTakeLength(model: Encoding, { cell, across, behind, repeats, encircles }: Contact): void {
  const { whole, atLeast, exactly } = model.shared(snakeVariables);
  const togetherAtLeast = (total: number, unless: readonly Lit[]): void => {
    for (let length = 1; length <= LISTED; length++) {
      const rest = atLeast(across, Math.min(LISTED + 1, total - length));
      model.clause([not(repeats), ...unless, atLeast(cell, length + 1), rest]);
    }
  };
  // It takes 8 cells to surround a blocked one, and 10 to surround a line.
  const pocketHasLine = behind.every(whole.isOpen);
  togetherAtLeast(pocketHasLine ? 10 : 8, []);
  model.shortcut(() => {
    // 12 cells surround at most 4, which leaves a line longer than 2 without a third neighbour.
    const dominoes = behind.map((other) => exactly[2][other]);
    if (pocketHasLine) togetherAtLeast(14, dominoes);
  });
  // An encircled line has all its other neighbours in holes of its own, and 11 cells cannot surround that many.
  model.implies(encircles, atLeast(cell, Math.min(LISTED + 1, 12)));
}

const snakeContacts: Definition<Contact[][]> = (_, model) => contactsOf(model, model.shared(snakeVariables).whole);

/** The flow along the lines lets a few wrong counts through. */
function cutMiscounts(model: Encoding, division: Division, holds: (lit: Lit) => boolean): void {
  const { lattice } = division;
  const snakes = regionsOf(division, holds);
  const indexAt = groupIndex(lattice.size, snakes);
  for (const cells of snakes) {
    const near = new Set(cells.flatMap((cell) => [cell, ...lattice.neighbours(cell)].map((next) => indexAt[next])));
    near.delete(-1);
    // The line itself is among them.
    if (near.size - 1 !== cells.length)
      model.forbid([...near].flatMap((other) => outlineOf(division, snakes[other], holds)));
  }
}

export const neighbourCount: Rule = {
  id: "neighbour-count",
  sentence: "A line is adjacent to exactly as many other lines as it has cells.",
  *check(puzzle, board) {
    const { grid } = puzzle;
    const snakes = new Snakes(puzzle, board);
    for (const snake of snakes.all) {
      if (!snake.finished) continue;
      const { cells } = snake;
      const others = snakes.beside(snake);
      const unfinished = others.filter(({ finished }) => !finished).length;
      const found = Tally.between(others.length - Math.max(0, unfinished - 1), others.length);
      if (found.allows(cells.length)) continue;
      const message = `The line at ${grid.name(cells[0])} has ${counted(cells.length, "cell")}, but its neighbours number ${found.against(cells.length)}.`;
      yield { at: { cells }, message };
    }
  },
  encode(puzzle, model) {
    const { grid } = puzzle;
    // A cell that may be blocked would count as a neighbour of any line that reaches it.
    if (model.doubtful.size > 0) return;
    const { linked, whole, atLeast } = model.shared(snakeVariables);
    model.lazily((holds) => cutMiscounts(model, whole, holds));
    const contacts = model.shared(snakeContacts);
    const flow = new PathFlow(model, grid, linked.joined);
    for (const cell of grid.points.filter(linked.isOpen)) {
      model.because(() => ({
        at: { cells: [cell] },
        message: `The line through ${grid.name(cell)} needs as many neighbouring lines as it has cells.`,
      }));
      noteDetails(model, {
        breach: () => `The line through ${grid.name(cell)} cannot get as many neighbouring lines as it has cells.`,
      });
      for (const contact of contacts[cell]) ringsTakeLength(model, contact);
      const gains = contacts[cell].map(({ counts }) => counts);
      flow.balance(cell, gains);
    }
    model.shortcut(() => {
      for (const room of grid.groups(linked.isOpen)) {
        // Each two adjacent lines count each other, so the lengths in a room add up to an even number.
        if (room.length % 2 === 1) model.require(FALSE);
        // A line shares the room with as many others as it has cells, and those have two cells or more.
        const tooLong = Math.floor(room.length / 3) + 1;
        if (tooLong <= LISTED + 1) for (const cell of room) model.require(not(atLeast(cell, tooLong)));
      }
      const cells = grid.points.filter(linked.isOpen);
      const graph = grid.restrictedTo(cells);
      const drawn = graph.edges.map(([from, to]) => linked.joined[grid.edgeBetween(cells[from], cells[to])]);
      const clues = Int32Array.from(cells, (cell) => puzzle.clues(number).get(cell) ?? 0);
      model.solver.setGuide(annealedSnakes(graph, drawn, clues));
    });
  },
};
