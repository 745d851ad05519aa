import type { Random } from "../../base/random.ts";

/** Gives items an option each, at random, with no option given twice. */
export class Matching {
  /** By option: the item that has it. */
  readonly holders = new Map<number, number>();

  constructor(
    private readonly random: Random,
    private readonly optionsOf: (item: number) => readonly number[],
  ) {}

  /** Whether the item could be given one that it `may` take, if need be by moving others on to theirs. */
  place(item: number, may: (option: number, item: number) => boolean, seen = new Set<number>()): boolean {
    return this.random.shuffled(this.optionsOf(item)).some((option) => {
      if (seen.has(option) || !may(option, item)) return false;
      seen.add(option);
      const holder = this.holders.get(option);
      if (holder !== undefined && !this.place(holder, may, seen)) return false;
      this.holders.set(option, item);
      return true;
    });
  }
}
