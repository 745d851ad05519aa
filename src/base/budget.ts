import { HeapWatch } from "./memory.ts";

/** Work that pauses now and then, so that its caller can stay responsive. Pausing never changes the result. */
export type Task<Result> = Generator<void, Result, void>;

/** Runs a task to its end without a pause. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Thrown when the time or the memory allowed has run out, or the caller has cancelled. */
export class OutOfBudget extends Error {
  constructor(readonly resource: "time" | "memory") {
    super(`out of ${resource}`);
  }
}

/** Which resource an error says has run out, if any. An array that finds no memory throws a mere RangeError. */
export function spentResource(error: unknown): OutOfBudget["resource"] | undefined {
  if (error instanceof OutOfBudget) return error.resource;
  return error instanceof RangeError && /allocation failed|out of memory/i.test(error.message) ? "memory" : undefined;
}

const SHARE_BEFORE_LATE = 0.75;

/** The time that a job may take, counted from now, and the signal that cancels it. A full heap spends it too. */
export class Budget {
  private readonly deadline: number;
  private readonly lateAt: number;
  private readonly heap = new HeapWatch();

  constructor(
    milliseconds = Number.POSITIVE_INFINITY,
    private readonly signal?: { readonly aborted: boolean },
  ) {
    this.deadline = performance.now() + milliseconds;
    this.lateAt = performance.now() + SHARE_BEFORE_LATE * milliseconds;
  }

  /** Most of the time is gone, so work that has a result should stop looking for a better one. */
  get isLate(): boolean {
    return performance.now() >= this.lateAt;
  }

  get spent(): boolean {
    const now = performance.now();
    return this.signal?.aborted === true || now >= this.deadline || this.heap.isFull(now);
  }

  check(): void {
    if (this.spent) throw this.exhaustion();
  }

  /** The error for a job that had to stop. While there is time left, it can only be the memory. */
  exhaustion(): OutOfBudget {
    return new OutOfBudget(this.signal?.aborted || performance.now() >= this.deadline ? "time" : "memory");
  }

  /** Runs `work`, which must not pause, with this budget as the one that `checkBudget` looks at. */
  covering<Result>(work: () => Result): Result {
    const outer = covering;
    covering = this;
    try {
      return work();
    } finally {
      covering = outer;
    }
  }
}

let covering: Budget | undefined;

/** For the rare checker that can take exponential time: checkers are handed no budget, so their caller lends one. */
export function checkBudget(): void {
  covering?.check();
}
