import type { Task } from "../base/budget.ts";

const MILLISECONDS_BETWEEN_BREATHS = 25;

/** `setImmediate` is Node's alone; elsewhere a timer, though slower, lets events in too. */
const soon: (resume: () => void) => unknown =
  (globalThis as { setImmediate?: (resume: () => void) => unknown }).setImmediate ?? ((resume) => setTimeout(resume));

/** Runs a task on this thread, letting timers, messages and abort signals in as it goes. */
export async function run<Result>(task: Task<Result>): Promise<Result> {
  for (let breatheAt = performance.now() + MILLISECONDS_BETWEEN_BREATHS; ; ) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() < breatheAt) continue;
    await new Promise<void>((resume) => soon(resume));
    breatheAt = performance.now() + MILLISECONDS_BETWEEN_BREATHS;
  }
}
