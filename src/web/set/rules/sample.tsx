import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pictureOf } from "../../../draw/picture.ts";
import { pictureScene } from "../../../draw/picture-scene.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { SceneView } from "../../board/scene-view.tsx";
import { Button, Notice, StopButton } from "../../controls.tsx";
import { forgetAhead, generated, orderOf } from "../../making/generate.ts";
import { go, links } from "../../routes.ts";
import { useJob } from "../../use-job.ts";
import { draftOf } from "../draft.ts";
import { newDraft } from "../drafts.ts";
import type { FormProps } from "../forms.tsx";
import { hasUnappliedRules } from "./rules-text.ts";

/** "Show me one": a puzzle of the draft's rules and size. The grid changes only if the setter takes it. */
export function Sample({ draft, onChange }: FormProps): JSX.Element {
  const { genre, grid, attached } = draft.puzzle;
  const [sample, setSample] = useState<Puzzle | undefined>(undefined);
  const job = useJob();
  const wanted = { width: grid.width, height: grid.height };
  const order = orderOf(genre, wanted);
  useEffect(() => {
    job.cancel();
    setSample(undefined);
    return () => forgetAhead(order);
  }, [order]);
  const scene = useMemo(() => sample && pictureScene(pictureOf(sample, sample.attached.solution)), [sample]);
  const make = (): void => job.start(async (signal) => setSample(await generated(genre, wanted, signal)));
  const take = (puzzle: Puzzle): void => {
    const { id, title, author, source, meta } = attached;
    onChange({
      ...draftOf(puzzle.attach({ id, title, author, source, meta, solution: undefined })),
      rulesText: draft.rulesText,
      moreClues: draft.moreClues,
    });
    setSample(undefined);
  };
  return (
    <>
      <div class="toolbar start">
        <Button once disabled={job.busy || hasUnappliedRules(draft)} onClick={make}>
          {sample ? "Show me another" : "Show me one"}
        </Button>
        <StopButton job={job} />
      </div>
      <div role="status">
        {job.busy && <progress aria-label="Making a sample" />}
        {job.error && (
          <Notice mood="bad" title="No sample was made">
            <p>{job.error}</p>
          </Notice>
        )}
      </div>
      {sample && scene && (
        <div class="toolbar inset">
          <SceneView scene={scene} label="A sample, with its solution" />
          <Button once onClick={() => take(sample)}>
            Put it on my grid
          </Button>
          <Button once onClick={() => go(links.draft(newDraft(draftOf(sample))))}>
            Open as a new draft
          </Button>
        </div>
      )}
    </>
  );
}
