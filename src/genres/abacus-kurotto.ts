import { type CellMarks, shading } from "../answers/shading.ts";
import { bulbLines } from "../clues/relations.ts";
import { countOf } from "../model/counts.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import { OPEN } from "../puzzle/marks.ts";
import { FALSE, not } from "../sat/literal.ts";
import { kurotto } from "./kurotto.ts";

const abacusLines = bulbLines("abacus");

function readingOf(shaded: CellMarks, cells: readonly number[]): string {
  const beads = cells.map((cell) => (shaded.yes(cell) ? "#" : " ")).join("");
  return (
    beads
      .match(/#+/g)
      ?.map((run) => run.length)
      .join(", ") ?? "nothing"
  );
}

const abacus: Rule = {
  id: "abacus",
  sentence:
    "Read from the bulb, all abacus lines show the same lengths of shaded runs in the same order. There may be no run at all.",
  *check(puzzle, board) {
    const shaded = board.get(shading);
    const finished = puzzle.get(abacusLines).filter((cells) => cells.every((cell) => shaded.marks[cell] !== OPEN));
    const readings = finished.map((cells) => readingOf(shaded, cells));
    const votes = readings.map((reading) => readings.filter((other) => other === reading).length);
    const usual = votes.indexOf(Math.max(...votes));
    for (const [i, cells] of finished.entries()) {
      if (readings[i] === readings[usual]) continue;
      const [bulb, otherBulb] = [cells, finished[usual]].map((line) => puzzle.grid.name(line[0]));
      yield {
        at: { cells },
        message: `The line from ${bulb} reads ${readings[i]}, but the one from ${otherBulb} reads ${readings[usual]}.`,
      };
    }
  },
  encode(puzzle, model) {
    const shaded = model.get(shading);
    const lines = puzzle.get(abacusLines);
    if (lines.length < 2) return;
    // A reading is fixed by how many beads it has, and by which of them open a run.
    const longest = Math.max(...lines.map((cells) => cells.length));
    const [hasBead, opensRun] = [model.bools(longest), model.bools(longest)];
    for (const cells of lines) {
      model.because(() => ({
        at: { cells },
        message: `The abacus line from ${puzzle.grid.name(cells[0])} reads as the others do.`,
      }));
      let beads = countOf(model, []);
      for (const [i, cell] of cells.entries()) {
        const previous = i > 0 ? shaded[cells[i - 1]] : FALSE;
        for (let bead = 0; bead <= i; bead++) {
          const notThisBead = [not(shaded[cell]), not(beads.atLeast(bead)), beads.atLeast(bead + 1)];
          model.clause([...notThisBead, previous, opensRun[bead]]);
          model.clause([...notThisBead, not(previous), not(opensRun[bead])]);
        }
        beads = beads.plus(shaded[cell]);
      }
      for (const [bead, lit] of hasBead.entries()) model.equal(lit, beads.atLeast(bead + 1));
    }
  },
};

export const abacusKurotto: Genre = {
  ...kurotto,
  id: "abacus-kurotto",
  name: "Abacus Kurotto",
  inventor: "Ivan Koswara, with the abacus lines of TheGreatEscaper",
  keys: [abacusLines],
  rules: [...kurotto.rules, abacus],
  recipe: { ...kurotto.recipe, plainRules: kurotto.rules },
  example: `
    grid: |
      .  . 2  . .
      10 . .  . .
      .  . .  . o
      .  . 10 . .
      .  . o  . o
    abacus:
      - r4c3 r3c2 r3c1 r2c1 r1c2 r1c3
      - r3c3 r4c4 r4c5 r3c5 r2c5 r1c5`,
};
