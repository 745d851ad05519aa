import { proxy } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { RateReport } from "../../explain/reports.ts";
import type { TidyReport } from "../../generate/reports.ts";
import { inWorker } from "../engine.ts";
import { type Job, useJob } from "../use-job.ts";
import type { Findings } from "./findings.ts";

/** What is known of one state of a puzzle. The parts come in one after another. */
export interface Analysis extends Findings {
  readonly file: string;
  /** More clues will come, and `forced` holds whatever they are. */
  readonly moreClues: boolean;
  readonly rated?: RateReport;
  readonly tidied?: TidyReport;
}

/** Analyses a puzzle file in the worker, and starts afresh whenever it changes. */
export function useAnalysis(file: string, moreClues: boolean): { analysis: Analysis; job: Job; suggest(): void } {
  const fresh = { file, moreClues };
  const [known, setKnown] = useState<Analysis>(fresh);
  const current = (some: Analysis): Analysis => (some.file === file && some.moreClues === moreClues ? some : fresh);
  const job = useJob();
  const learner =
    (signal: AbortSignal) =>
    (part: Partial<Analysis>): void => {
      if (!signal.aborted) setKnown((old) => ({ ...current(old), ...part }));
    };
  useEffect(() => {
    job.start(async (signal) => {
      const learn = learner(signal);
      // News comes by a way of its own, and may be overtaken by the result.
      let isOver = false;
      const hear = proxy((part: Findings): void => void (isOver || learn(part)));
      const found = await inWorker(signal, async (api) =>
        moreClues ? api.outlook(file, hear) : { solved: await api.solve(file) },
      );
      isOver = moreClues;
      learn(found);
      if (found.solved?.verdict === "multiple" && !moreClues) {
        const { forced, verdict } = await inWorker(signal, (api) => api.deduce(file, hear));
        isOver = true;
        learn({ forced, deduced: verdict !== "timeout" });
      } else if (found.solved?.verdict === "unique") {
        learn({ tidied: await inWorker(signal, (api) => api.tidy(file)) });
        learn({ rated: await inWorker(signal, (api) => api.rate(file)) });
      }
    });
  }, [file, moreClues]);
  const suggest = (): void =>
    job.start(async (signal) => learner(signal)({ tidied: await inWorker(signal, (api) => api.tidy(file)) }));
  return { analysis: current(known), job, suggest };
}
