// Random digits never give sums with one solution, and the solver is too slow to try thousands. This is a quick stand-in.
import type { Task } from "../../base/budget.ts";
import { range } from "../../base/lists.ts";
import type { Setter } from "../setter.ts";
import type { Parts } from "./parts.ts";

const DIGITS = range(9).map((i) => i + 1);
const ANY_DIGIT = 0b11_1111_1110;
/** How many changes in a row may fail to help. */
const PATIENCE = 2500;
const MOST_DOUBTS_LEFT = 12;
const MOST_SETBACK = 3;
const PATIENCE_OF_BLURRING = 400;
const MOST_OVERSHOOT = 2;

const digitsIn = (set: number): number[] => DIGITS.filter((digit) => (set >> digit) & 1);
const SIZES = range(ANY_DIGIT + 1).map((set) => digitsIn(set).length);
const keyOf = (digits: readonly number[]): number => 10 * digits.reduce((sum, digit) => sum + digit, 0) + digits.length;
/** By `keyOf`: the sets of digits with that sum and size. */
const COMBINATIONS: number[][] = range(keyOf(DIGITS) + 1).map(() => []);
for (let set = 2; set <= ANY_DIGIT; set += 2) COMBINATIONS[keyOf(digitsIn(set))].push(set);

/** Runs of different digits, of which only the sums are told. */
export class RunSums {
  /** By cell: the indices of its runs. */
  private readonly runsAt: number[][];
  private readonly cells: readonly number[];

  constructor(
    private readonly setter: Setter,
    private readonly runs: Parts,
    /** By cell: the digits that a draft's sums rest on, which never change. */
    private readonly pinned: ReadonlyMap<number, number> = new Map(),
  ) {
    this.runsAt = setter.grid.points.map(() => []);
    for (const [index, run] of runs.entries()) for (const cell of run) this.runsAt[cell].push(index);
    this.cells = setter.grid.points.filter((cell) => this.runsAt[cell].length > 0);
  }

  /** The same digits with another in one cell, if its runs leave one free. */
  changedAt(digits: readonly number[], cell: number): number[] | undefined {
    const taken = this.runsAt[cell].flatMap((run) => this.runs[run].map((other) => digits[other]));
    const free = DIGITS.filter((digit) => !taken.includes(digit));
    return free.length > 0 && !this.pinned.has(cell) ? digits.with(cell, this.setter.random.pick(free)) : undefined;
  }

  /** A digit for each cell, and 0 outside the runs, changed until the sums leave little in doubt, if they do. */
  *filled(): Task<number[] | undefined> {
    const { random, grid, budget } = this.setter;
    let digits = grid.points.map((cell) => this.pinned.get(cell) ?? 0);
    for (const cell of this.cells.filter((each) => !this.pinned.has(each))) {
      const more = this.changedAt(digits, cell);
      if (!more) return undefined;
      digits = more;
    }
    let doubts = this.doubtsOf(digits);
    let fewest = doubts.length;
    for (let left = PATIENCE; left > 0 && doubts.length > 0; left--) {
      budget.check();
      const doubted = random.pick(doubts);
      const cell = random.chance(0.7) ? doubted : random.pick(this.runs[random.pick(this.runsAt[doubted])]);
      const changed = this.changedAt(digits, cell);
      if (!changed) continue;
      const after = this.doubtsOf(changed);
      const setback = random.chance(0.15) ? random.int(1, MOST_SETBACK) : 0;
      if (after.length <= doubts.length + setback) [digits, doubts] = [changed, after];
      if (doubts.length < fewest) [fewest, left] = [doubts.length, PATIENCE];
      if (left % grid.size === 0) yield;
    }
    return doubts.length <= MOST_DOUBTS_LEFT ? digits : undefined;
  }

  /** Changes digits until about `wanted` doubts are left that only trials settle, for a puzzle that is more than easy. */
  *blurred(start: number[], wanted: number): Task<number[]> {
    const { random, budget } = this.setter;
    let [digits, doubts] = [start, 0];
    for (let left = PATIENCE_OF_BLURRING; left > 0 && doubts < wanted; left--) {
      budget.check();
      const changed = this.changedAt(digits, random.pick(this.cells));
      if (!changed) continue;
      const after = this.doubtsOf(changed).length;
      if (after < doubts || after > MOST_OVERSHOOT * wanted || !this.yieldsToTrials(changed)) continue;
      if (after > doubts) left = PATIENCE_OF_BLURRING;
      [digits, doubts] = [changed, after];
      yield;
    }
    return digits;
  }

  /** Each cell once for each wrong digit that is left to it, when every run has been narrowed to its combinations. */
  private doubtsOf(digits: readonly number[]): number[] {
    const { left } = this.opening(digits);
    const doubts: number[] = [];
    for (const cell of this.cells) for (let wrong = SIZES[left[cell]] - 1; wrong > 0; wrong--) doubts.push(cell);
    return doubts;
  }

  /** Whether every wrong digit fails in the end, when it is tried alone. */
  private yieldsToTrials(digits: readonly number[]): boolean {
    const { left, combinations } = this.opening(digits);
    for (let isMoving = true; isMoving; ) {
      isMoving = false;
      for (const cell of this.cells)
        for (const digit of digitsIn(left[cell] & ~(1 << digits[cell]))) {
          if (!((left[cell] >> digit) & 1)) continue;
          if (this.narrow(left.with(cell, 1 << digit), combinations, this.runsAt[cell])) continue;
          left[cell] &= ~(1 << digit);
          this.narrow(left, combinations, this.runsAt[cell]);
          isMoving = true;
        }
    }
    return this.cells.every((cell) => SIZES[left[cell]] === 1);
  }

  /** By run its combinations, and by cell the digits that those leave. */
  private opening(digits: readonly number[]): { left: Int32Array; combinations: number[][] } {
    const left = new Int32Array(digits.length).fill(ANY_DIGIT);
    const combinations = this.runs.map((run) => COMBINATIONS[keyOf(run.map((cell) => digits[cell]))]);
    this.narrow(left, combinations, this.runs.keys());
    return { left, combinations };
  }

  /** Strikes digits from `left`, starting at some runs. False if a run has no combination left. */
  private narrow(left: Int32Array, combinations: readonly number[][], first: Iterable<number>): boolean {
    const { runs, runsAt } = this;
    const waiting = new Set(first);
    for (const index of waiting) {
      waiting.delete(index);
      const run = runs[index];
      let [known, possible] = [0, 0];
      for (const cell of run) if (SIZES[left[cell]] === 1) known |= left[cell];
      for (const set of combinations[index]) {
        let covered = 0;
        for (const cell of run) covered |= left[cell] & set ? left[cell] & set : 1;
        if (covered === set) possible |= set;
      }
      if (possible === 0) return false;
      for (const cell of run) {
        const narrowed = SIZES[left[cell]] === 1 ? left[cell] : left[cell] & possible & ~known;
        if (narrowed === left[cell]) continue;
        left[cell] = narrowed;
        for (const other of runsAt[cell]) waiting.add(other);
      }
    }
    return true;
  }
}
