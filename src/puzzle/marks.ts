import type { Place } from "../grid/place.ts";

/** Every answer is a set of yes-or-no marks: this cell is shaded, that line is drawn, this cell holds a 4. */
export const YES = 1;
export const NO = -1;
export const OPEN = 0;

/** The marks that one layer has on one puzzle, numbered from 0. */
export interface MarkSet {
  readonly count: number;
  /** For marks that depend on the clues and not on the size alone: equal for two sets with the same marks. */
  layout?(): string;
  /** As `progress` and `forced` write it: a place, followed by `=` and a value if the place has several marks. */
  name(mark: number): string;
  place(mark: number): Place;
  /** A clause for a hint, such as "r1c1 and r1c2 are shaded". There is at least one mark. */
  say(marks: readonly number[], value: number): string;
  /** YES or NO for a mark that the puzzle itself settles, and that nobody needs to make or be told. */
  given?(mark: number): number;
}

/** The name of a mark without its value. Marks that share it exclude each other. */
export const placeName = (set: MarkSet, mark: number): string => set.name(mark).split("=")[0];

/** What can be said of a count while some marks are open. */
export class Tally {
  least = 0;
  most = 0;

  constructor(marks: Iterable<number>) {
    for (const mark of marks) {
      if (mark === YES) this.least++;
      if (mark !== NO) this.most++;
    }
  }

  static between(least: number, most: number): Tally {
    return Object.assign(new Tally([]), { least, most });
  }

  allows(count: number): boolean {
    return this.least <= count && count <= this.most;
  }

  /** The count as far as it shows that `wanted` is missed: "3", "at least 3" or "at most 1". */
  against(wanted: number): string {
    if (this.least === this.most) return `${this.least}`;
    return this.least > wanted ? `at least ${this.least}` : `at most ${this.most}`;
  }
}
