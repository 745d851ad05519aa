import { proxy } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { RateReport, SolveReport } from "../../explain/reports.ts";
import type { TidyReport } from "../../generate/reports.ts";
import type { Progress } from "../../puzzle/progress.ts";
import { inWorker } from "../engine.ts";
import { type Job, useJob } from "../use-job.ts";

/** What is known of one state of a puzzle. The parts come in one after another. */
export interface Analysis {
  readonly file: string;
  readonly solved?: SolveReport;
  readonly forced?: Progress;
  /** `forced` is all that is forced. */
  readonly deduced?: boolean;
  readonly rated?: RateReport;
  readonly tidied?: TidyReport;
}

/** Analyses a puzzle file in the worker, and starts afresh whenever it changes. */
export function useAnalysis(file: string): { analysis: Analysis; job: Job; suggest(): void } {
  const [known, setKnown] = useState<Analysis>({ file });
  const job = useJob();
  const learner =
    (signal: AbortSignal) =>
    (part: Partial<Analysis>): void => {
      if (!signal.aborted) setKnown((old) => ({ ...(old.file === file ? old : { file }), ...part }));
    };
  useEffect(() => {
    job.start(async (signal) => {
      const learn = learner(signal);
      const solved = await inWorker(signal, (api) => api.solve(file));
      learn({ solved });
      if (solved.verdict === "multiple") {
        const { forced, verdict } = await inWorker(signal, (api) => api.deduce(file, proxy(learn)));
        learn({ forced, deduced: verdict !== "timeout" });
      } else if (solved.verdict === "unique") {
        learn({ tidied: await inWorker(signal, (api) => api.tidy(file)) });
        learn({ rated: await inWorker(signal, (api) => api.rate(file)) });
      }
    });
  }, [file]);
  const suggest = (): void =>
    job.start(async (signal) => learner(signal)({ tidied: await inWorker(signal, (api) => api.tidy(file)) }));
  return { analysis: known.file === file ? known : { file }, job, suggest };
}
