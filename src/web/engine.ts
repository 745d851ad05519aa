import { type Remote, wrap } from "comlink";
import { fileOf, jsonOf } from "../formats/write.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { WorkerFault } from "./making/race.ts";
import { plugins } from "./plugins.ts";
import type { WorkerApi } from "./worker.ts";

/** A worker that has not stopped by then is in one long step, and is replaced. Stopping it gently keeps it warm. */
const MILLISECONDS_TO_STOP = 200;

interface Thread {
  readonly worker: Worker;
  readonly api: Remote<WorkerApi>;
  /** Rejects if the worker cannot start, or dies. */
  readonly failed: Promise<never>;
  hasPlugins?: boolean;
}

/** A worker, which does one job at a time. */
export class Engine {
  private thread: Thread | undefined;
  private stopping: Promise<unknown> = Promise.resolve();

  /** Aborting rejects at once, and frees the worker for the next job. */
  readonly run = async <Result>(
    signal: AbortSignal,
    job: (api: Remote<WorkerApi>) => Promise<Result>,
  ): Promise<Result> => {
    await this.stopping;
    signal.throwIfAborted();
    this.thread ??= this.start();
    const own = this.thread;
    if (plugins.value.length > 0 && !own.hasPlugins) {
      own.hasPlugins = true;
      void own.api.usePlugins();
    }
    const work = Promise.race([job(own.api), own.failed]);
    return new Promise<Result>((resolve, reject) => {
      const onAbort = (): void => {
        this.stopping = this.stop(own, work);
        reject(signal.reason);
      };
      signal.addEventListener("abort", onAbort, { once: true });
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
    });
  };

  /** Ends the worker now, and frees its memory. Its job must be over or aborted. */
  close(): void {
    this.thread?.worker.terminate();
    this.thread = undefined;
  }

  private start(): Thread {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const failed = new Promise<never>((_, reject) => {
      worker.addEventListener("error", () => {
        if (this.thread?.worker === worker) this.close();
        reject(new WorkerFault("The solver could not run. Reload the page to try again: your work is saved."));
      });
    });
    return { worker, api: wrap<WorkerApi>(worker), failed };
  }

  private async stop({ api, worker }: Thread, work: Promise<unknown>): Promise<void> {
    void api.cancel();
    const ended = work.then(
      () => true,
      () => true,
    );
    if (await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_STOP, false))])) return;
    worker.terminate();
    if (this.thread?.worker === worker) this.thread = undefined;
  }
}

export const inWorker = new Engine().run;
/** For the clues of one place, and for a draft's solving path, neither of which should hold up its verdict. */
export const inClueWorker = new Engine().run;
export const inPathWorker = new Engine().run;

export const textOf = (puzzle: Puzzle): string => jsonOf(fileOf(puzzle));
