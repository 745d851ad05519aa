import type { Task } from "../base/budget.ts";

/** Counts the pauses of tasks. They come at the same points on every machine, so they measure effort as no clock can. */
export class Meter {
  steps = 0;

  /** The task's result, or undefined if the count passes `most` first, which may change as the task runs. */
  *run<Result>(task: Task<Result>, most = (): number => Number.POSITIVE_INFINITY): Task<Result | undefined> {
    while (this.steps <= most()) {
      const step = task.next();
      if (step.done) return step.value;
      this.steps++;
      yield;
    }
    return undefined;
  }
}
