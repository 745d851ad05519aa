import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../base/words.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { withCluesToCome } from "../../setting/more-clues.ts";
import { Button, Notice } from "../controls.tsx";
import { inPathWorker } from "../engine.ts";
import { ENDINGS } from "../play/replay.tsx";
import type { ReplayPath } from "../play/replay-path.ts";
import { TechniqueLink } from "../techniques/technique-link.tsx";
import { useJob } from "../use-job.ts";
import { hardestOf } from "./path-picture.ts";
import type { Analysis } from "./use-analysis.ts";

export interface FoundPath {
  /** The puzzle whose marks the steps make. */
  readonly puzzle: Puzzle;
  readonly path: ReplayPath;
}

interface PathState {
  readonly found?: FoundPath;
  readonly error?: string;
}

/** The solving path of the analysed draft, while it is wanted. That of a unique one goes all the way, in either mode. */
export function usePath(puzzle: Puzzle, { file, moreClues, solved, deduced }: Analysis, isWanted: boolean): PathState {
  const awaitsClues = moreClues && solved?.verdict !== "unique";
  const question = isWanted && (solved || deduced) ? JSON.stringify([file, awaitsClues]) : undefined;
  const [known, setKnown] = useState<{ question: string; found: FoundPath }>();
  const job = useJob();
  useEffect(() => {
    if (question === undefined || question === known?.question) return job.cancel();
    job.start(async (signal) => {
      const path = await inPathWorker(signal, (api) => api.path(file, awaitsClues));
      setKnown({ question, found: { puzzle: awaitsClues ? withCluesToCome(puzzle) : puzzle, path } });
    });
  }, [question]);
  return { found: known?.question === question ? known?.found : undefined, error: job.error };
}

export function PathPanel({ found, error, onWalk }: PathState & { onWalk: (step: number) => void }): JSX.Element {
  if (error) return <Notice mood="bad" title={error} />;
  if (!found) return <Notice mood="plain" title="Working out the path…" />;
  const { steps, verdict } = found.path;
  const hardest = hardestOf(found.path);
  const told = (i: number, role: string, title: string): JSX.Element => (
    <div class="landmark">
      <h3>
        <span class={role}>{i + 1}</span>
        <span>
          {title}, {steps[i].difficulty}: <TechniqueLink technique={steps[i].technique} />
        </span>
      </h3>
      <p>{steps[i].frames[0].text}</p>
      <Button onClick={() => onWalk(i)}>{i === 0 ? "Step through it" : "See this step"}</Button>
    </div>
  );
  return (
    <section class="panel">
      <h2>Solving path</h2>
      <p>
        {steps.length > 0 ? `${counted(steps.length, "step")}, numbered on the grid.` : "There is no step to take."}{" "}
        {verdict === "unique" ? "They reach the solution." : ENDINGS[verdict]}
      </p>
      {steps.length > 0 && told(0, "start", "The start")}
      {hardest > 0 && told(hardest, "hardest", "The hardest step")}
      {hardest === 0 && steps.length > 1 && <p>No later step is harder.</p>}
    </section>
  );
}
