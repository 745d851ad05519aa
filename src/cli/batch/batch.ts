import type { Piscina } from "piscina";
import type { Genre } from "../../puzzle/genre.ts";
import { BatchProgress } from "../present/progress.ts";
import { NOT_SOUND, SUCCESS } from "../status.ts";
import { compileQuickly } from "./compiler.ts";
import { failure, type Job, type JobResult, type Order, runJob } from "./job.ts";

/** A thread takes about this long to start and warm up, so a batch that ends sooner never starts one. */
const MILLISECONDS_BEFORE_POOL = 250;

/** Runs the jobs on up to `threads` threads, this one among them. Prints in input order, and returns the exit status. */
export async function runBatch(
  order: Order,
  jobs: readonly Job[],
  threads: number,
  genres: readonly Genre[],
): Promise<number> {
  compileQuickly();
  const progress = new BatchProgress(jobs.length);
  const waiting = new Map<number, JobResult>();
  const fingerprints = new Set<string>();
  let [taken, printed, status] = [0, 0, SUCCESS];

  // Once nobody reads the results, the work goes on only while the status hangs on it.
  let isRead = true;
  process.stdout.once("error", () => {
    isRead = false;
  });
  const goesOn = (): boolean => taken < jobs.length && (isRead || (status === SUCCESS && "command" in jobs[taken]));

  const print = (index: number, result: JobResult): void => {
    waiting.set(index, result);
    progress.advance();
    for (let next = waiting.get(printed); next; next = waiting.get(printed)) {
      progress.clear();
      const { fingerprint } = next;
      if (fingerprint && fingerprints.has(fingerprint)) {
        const complaint = `Puzzle ${printed + 1} is the same as an earlier one, and is left out. Try a larger size.\n`;
        next = { status: NOT_SOUND, output: "", complaint };
      }
      if (fingerprint) fingerprints.add(fingerprint);
      if (next.output)
        process.stdout.write(
          printed > 0 && !order.json && "command" in jobs[printed] ? `\n${next.output}` : next.output,
        );
      if (next.complaint) process.stderr.write(next.complaint);
      status = Math.max(status, next.status);
      waiting.delete(printed++);
    }
  };
  const takeJobs = async (work: (job: Job) => Promise<JobResult>): Promise<void> => {
    while (goesOn()) {
      const index = taken++;
      print(index, await work(jobs[index]).catch((error: unknown) => failure(order, jobs[index], error)));
      // Short jobs never pause by themselves, and timers and the other threads' results need a turn.
      await new Promise(setImmediate);
    }
  };

  let pool: Piscina | undefined;
  let helpers: Promise<unknown> | undefined;
  const startHelpers = async (): Promise<unknown> => {
    const { Piscina } = await import("piscina");
    const size = Math.min(threads - 1, jobs.length - taken);
    if (size < 1) return undefined;
    const started = new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: size,
      maxThreads: size,
    });
    pool = started;
    return Promise.all(Array.from({ length: size }, () => takeJobs((job) => started.run({ order, job }))));
  };
  const timer = setTimeout(() => {
    if (threads > 1 && goesOn()) helpers = startHelpers();
  }, MILLISECONDS_BEFORE_POOL);

  await takeJobs((job) => runJob(order, job, genres));
  clearTimeout(timer);
  await helpers;
  progress.stop();
  await pool?.destroy();
  return status;
}
