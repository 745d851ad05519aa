import { useState } from "preact/hooks";
import { inWorker, textOf } from "../engine.ts";
import { type Job, useJob } from "../use-job.ts";
import type { Advice } from "./advice.tsx";
import type { Finding } from "./coach.ts";
import { savedSheet, sheetFrom } from "./saved-sheet.ts";
import type { PlaySession } from "./session.ts";
import type { Sheet } from "./sheet.ts";

interface Adviser {
  /** It goes as soon as the sheet changes. */
  readonly advice: Advice | undefined;
  readonly job: Job;
  check(): void;
  /** Goes on with the offer that is shown, or else asks for one. */
  hint(): void;
  /** Turns to another frame of the step. */
  show(frame: number): void;
  makeNotes(): void;
  dismiss(): void;
}

export function useAdvice(session: PlaySession): Adviser {
  const { puzzle, history } = session;
  const [latest, setLatest] = useState<{ about: Sheet; advice: Advice } | undefined>(undefined);
  const job = useJob();
  const advice = latest?.about === history.now ? latest.advice : undefined;
  const tell = (about: Sheet, finding: Finding, told: Advice["told"]): void =>
    setLatest({ about, advice: { finding, told, shown: 0 } });
  const ask = (question: "review" | "advise"): void =>
    job.start(async (signal) => {
      const sheet = history.now;
      setLatest(undefined);
      const judgement = await session.check(sheet);
      if (judgement.status === "solved") return;
      if (question === "review" && judgement.status === "broken") return tell(sheet, judgement, "why");
      if (puzzle.genre.gridless) return tell(sheet, { status: "right" }, "why");
      const finding = await inWorker<Finding>(signal, (api) =>
        api[question](textOf(puzzle), savedSheet(puzzle, sheet)),
      );
      tell(sheet, finding, question === "review" ? "that" : "where");
    });
  return {
    advice,
    job,
    check: () => ask("review"),
    hint() {
      if (!advice || !("after" in advice.finding)) ask("advise");
      else if (advice.told === "why") history.commit(sheetFrom(puzzle, advice.finding.after));
      else tell(history.now, advice.finding, advice.told === "that" ? "where" : "why");
    },
    show: (shown) => advice && setLatest({ about: history.now, advice: { ...advice, shown } }),
    makeNotes: () =>
      job.start(async (signal) => {
        const sheet = history.now;
        const noted = await inWorker(signal, (api) => api.notes(textOf(puzzle), savedSheet(puzzle, sheet)));
        if (history.now === sheet) history.commit(sheetFrom(puzzle, noted));
      }),
    dismiss() {
      job.cancel();
      setLatest(undefined);
    },
  };
}
