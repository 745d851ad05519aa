// A person asks what the abacus reads, so for hints each reading of a short abacus has a literal.
import { groupBy, range } from "../../../base/lists.ts";
import { listed } from "../../../base/words.ts";
import type { Grid } from "../../../grid/grid.ts";
import { exactly } from "../../../model/counts.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import { type Lit, not } from "../../../sat/literal.ts";

export const LONGEST_LISTED = 8;
const MOST_READINGS_NAMED = 4;

/** Every way to shade a line, as bits, with its reading. */
const patternsOf = (length: number): { bits: number; reading: string }[] =>
  range(2 ** length).map((bits) => {
    const runs = range(length)
      .map((i) => (bits >> i) & 1)
      .join("")
      .match(/1+/g);
    return { bits, reading: runs?.map((run) => run.length).join("-") ?? "nothing" };
  });

export function readAlike(
  grid: Grid,
  model: Encoding,
  shaded: readonly Lit[],
  lines: readonly (readonly number[])[],
): void {
  const longest = Math.max(...lines.map(({ length }) => length));
  const readings = [...new Set(patternsOf(longest).map(({ reading }) => reading))];
  const reads = model.bools(readings.length);
  model.evidently(() => exactly(model, reads, 1));
  const say = (cell: number, holds: (lit: Lit) => boolean, isBroken: boolean): string | undefined => {
    const left = readings.filter((_, i) => !holds(not(reads[i])));
    const subject = `The abacus from ${grid.name(cell)}`;
    const words = left.length > 0 && left.length <= MOST_READINGS_NAMED && listed(left, "or");
    if (isBroken) return `${subject} cannot read ${words || "as the others do"}.`;
    return words ? `${subject} reads ${words}, as all do.` : undefined;
  };
  model.because(() => ({ at: {}, subject: "the abacus", message: "All abacus lines read the same." }));
  model.note(() => ({ kind: "choice", lits: reads, say: (i) => `every abacus reads ${readings[i]}` }));
  for (const cells of lines) {
    const subject = `the abacus from ${grid.name(cells[0])}`;
    model.because(() => ({
      at: { cells },
      subject,
      message: `The abacus from ${grid.name(cells[0])} reads as the others do.`,
    }));
    model.note(() => ({ kind: "detail", say: (holds, isBroken) => say(cells[0], holds, isBroken) }));
    const patterns = patternsOf(cells.length).map((pattern) => ({ ...pattern, is: model.bool() }));
    const byReading = groupBy(patterns, ({ reading }) => reading);
    for (const [i, reading] of readings.entries()) {
      const own = (byReading.get(reading) ?? []).map(({ is }) => is);
      model.clause([not(reads[i]), ...own]);
      for (const is of own) model.implies(is, reads[i]);
    }
    for (const [i, cell] of cells.entries()) {
      for (const lit of [shaded[cell], not(shaded[cell])]) {
        const own = patterns
          .filter(({ bits }) => ((bits >> i) & 1) === Number(lit === shaded[cell]))
          .map(({ is }) => is);
        model.clause([not(lit), ...own]);
        for (const is of own) model.implies(is, lit);
      }
    }
  }
}
