import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError, plainMessage } from "../../base/errors.ts";
import { payloadOf, readPayload } from "../../formats/link.ts";
import { writePenpa } from "../../formats/links/penpa/write.ts";
import { writePuzzlink } from "../../formats/links/puzzlink/write.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import { jsonOf } from "../../formats/write.ts";
import { hasPlaces } from "../../setting/more-clues.ts";
import { Button, Notice } from "../controls.tsx";
import { allGenres } from "../genres.ts";
import { readingsOf } from "../play/judge.ts";
import { playLink } from "../puzzle-links.ts";
import { go } from "../routes.ts";
import { Share } from "../share.tsx";
import { useJob } from "../use-job.ts";
import type { Draft } from "./draft.ts";
import { fileOfDraft, sayUnfinished } from "./draft-file.ts";
import { saveFile, savePicture } from "./export.ts";
import { withSolutionToKeep } from "./meant-solution.ts";
import type { Analysis } from "./use-analysis.ts";
import { answerOf } from "./views.ts";

const DOUBTS: Readonly<Record<string, string | undefined>> = {
  none: "As it stands, this puzzle has no solution.",
  multiple: "As it stands, this puzzle has more than one solution.",
};

/** Opens the draft as a player's page would, and throws if that cannot judge it. */
async function assertPlayable(draft: Draft, signal: AbortSignal): Promise<void> {
  const { length } = draft.puzzle.attached.places ?? [];
  if (length > 0)
    throw new Error(
      `This draft cannot be played yet. Give each * a clue, or take it away: ${length} still ${length > 1 ? "wait" : "waits"}.`,
    );
  try {
    const [puzzle] = readPuzzles(jsonOf(fileOfDraft(draft)), allGenres());
    await readingsOf(readPayload(payloadOf(puzzle), allGenres()), signal);
  } catch (error) {
    throw error instanceof InputError ? new Error(`This draft cannot be played yet. ${plainMessage(error)}`) : error;
  }
}

export function Output({ draft, analysis: { solved } }: { draft: Draft; analysis: Analysis }): JSX.Element {
  const { puzzle } = draft;
  const [withSolution, setWithSolution] = useState(false);
  const [withCheck, setWithCheck] = useState(false);
  const job = useJob();
  const solution = solved?.verdict === "unique" ? answerOf(puzzle, solved.solution) : undefined;
  const picture = (format: "svg" | "png") => (): void =>
    job.start(() => savePicture(puzzle, withSolution ? solution : undefined, format));
  const checked = withCheck ? solution : undefined;
  const hidesRule = puzzle.genre.keys?.some((key) => key.isSecret?.(puzzle) && puzzle.get(key) !== undefined);
  const ownLink = playLink(puzzle, checked !== undefined);
  const play = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    job.start(async (signal) => {
      await assertPlayable(draft, signal);
      if (!signal.aborted) go(ownLink);
    });
  };
  const vet = async (signal: AbortSignal): Promise<string[]> => {
    await assertPlayable(draft, signal);
    return [DOUBTS[solved?.verdict ?? ""] ?? [], sayUnfinished(draft)].flat();
  };
  useEffect(() => void (job.error && job.cancel()), [draft]);
  return (
    <section class="panel">
      <h2>Save and share</h2>
      <div class="toolbar start">
        <a class="button" href={hasPlaces(puzzle) ? location.hash : ownLink} onClick={play}>
          Play it
        </a>
        <Button
          once
          onClick={() =>
            saveFile(solution ? { ...draft, puzzle: puzzle.attach({ solution }) } : withSolutionToKeep(draft))
          }
        >
          Save file
        </Button>
        <Button once onClick={picture("svg")}>
          SVG
        </Button>
        <Button once onClick={picture("png")}>
          PNG
        </Button>
        <label class="inline">
          <input
            type="checkbox"
            checked={withSolution && solution !== undefined}
            disabled={!solution}
            onChange={() => setWithSolution(!withSolution)}
          />
          Pictures show the solution
        </label>
      </div>
      {hasPlaces(puzzle) && (
        <p class="quiet">The file and the pictures show each *. There is no link while one is left.</p>
      )}
      <div role="alert">{job.error && <Notice mood="bad" title={job.error} />}</div>
      <div class="toolbar start">
        <Share
          puzzle={puzzle}
          vet={vet}
          others={{
            "puzz.link": () => writePuzzlink(puzzle),
            "Penpa+": () => writePenpa(puzzle, checked),
          }}
          withAnswer={checked !== undefined}
        />
        <label class="inline">
          <input
            type="checkbox"
            checked={checked !== undefined}
            disabled={!solution}
            onChange={() => setWithCheck(!withCheck)}
          />
          {puzzle.genre.keys?.some(({ isAnswer }) => isAnswer) ? "Links check" : "Penpa+ checks"} the answer, which
          anyone can then decode
        </label>
      </div>
      {hidesRule && (
        <p class="quiet">
          A link leaves the rule out, so players are judged by the example. Clear the rule here to see what that gives.
        </p>
      )}
    </section>
  );
}
