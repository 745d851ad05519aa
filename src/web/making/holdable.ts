// The worker's side of making a puzzle ahead: work that can stand still, and then go on as if it never had.
import { Budget, type Task } from "../../base/budget.ts";
import { run } from "../../solve/run.ts";

export class Holdable {
  private released: Promise<void> | undefined;
  private release: (() => void) | undefined;

  /** Takes effect at the work's next pause. */
  hold(isHeld: boolean): void {
    this.release?.();
    this.released = isHeld
      ? new Promise((resolve) => {
          this.release = resolve;
        })
      : undefined;
  }

  /** Time on hold does not count. Nor is the budget ever late, which would give another puzzle than the seed's own. */
  async run<Result>(milliseconds: number, start: (budget: Budget) => Task<Result>): Promise<Result> {
    let deadline = performance.now() + milliseconds;
    const timeUp = {
      get aborted(): boolean {
        return performance.now() >= deadline;
      },
    };
    const task = start(new Budget(Number.POSITIVE_INFINITY, timeUp));
    for (;;) {
      const end = await run(this.untilHeld(task));
      if (end) return end.value;
      const heldAt = performance.now();
      await this.released;
      deadline += performance.now() - heldAt;
    }
  }

  private *untilHeld<Result>(task: Task<Result>): Task<{ value: Result } | undefined> {
    while (!this.released) {
      const step = task.next();
      if (step.done) return step;
      yield;
    }
    return undefined;
  }
}
