import type { Random } from "../base/random.ts";

/** Something to try, and how promising it looks beforehand. */
export type Option<Value> = readonly [promise: number, value: Value];

/** Chooses among ways to make a puzzle, and learns from each try which of them get far. */
export class Chooser {
  private readonly records = new Map<string, { tries: number; score: number }>();
  private taken: { tries: number; score: number }[] = [];
  private isFirstTry = true;

  constructor(private readonly random: Random) {}

  /** A topic must come with the same options each time. The first try takes the most promising. */
  pick<Value>(topic: string, options: readonly Option<Value>[]): Value {
    const records = options.map((_, i) => {
      const record = this.records.get(`${topic} ${i}`) ?? { tries: 0, score: 0 };
      this.records.set(`${topic} ${i}`, record);
      return record;
    });
    const weights = records.map(({ tries, score }, i) => (options[i][0] * ((score + 0.4) / (tries + 1))) ** 2);
    let left = this.random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    const drawn = weights.findIndex((weight) => {
      left -= weight;
      return left < 0;
    });
    const index = this.isFirstTry || drawn < 0 ? weights.indexOf(Math.max(...weights)) : drawn;
    this.taken.push(records[index]);
    return options[index][1];
  }

  /** How far the choices since the last call got, from 0 to 1. A try that tells little has a `weight` below 1. */
  learn(score: number, weight = 1): void {
    for (const record of this.taken) {
      record.tries += weight;
      record.score += weight * score;
    }
    this.taken = [];
    this.isFirstTry = false;
  }
}
