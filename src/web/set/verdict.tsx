import type { ComponentChildren, JSX } from "preact";
import { capitalised, counted, someOf } from "../../base/words.ts";
import type { PuzzleFile } from "../../formats/write.ts";
import type { TidyReport } from "../../generate/reports.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { cluesMayMend } from "../../setting/more-clues.ts";
import { Button, Notice, Switch } from "../controls.tsx";
import type { Job } from "../use-job.ts";
import { byLooks } from "./token-words.ts";
import type { Analysis } from "./use-analysis.ts";
import { isUnfinished, optionsOf, type View } from "./views.ts";

/** On a phone the verdict lies below the fold, so the heading repeats it. */
const HEADLINES = { unique: "✓ Unique", multiple: "? Several", none: "✕ None", timeout: "? Too hard" };

export function headlineOf(analysis: Analysis): string {
  if (isUnfinished(analysis)) return analysis.forced ? "No clash" : "…";
  return analysis.solved ? HEADLINES[analysis.solved.verdict] : "…";
}

interface VerdictProps {
  readonly genre: Genre;
  readonly analysis: Analysis;
  /** What is drawn, and left out of the verdict. */
  readonly unfinished: readonly string[];
  readonly job: Job;
  readonly view: View;
  readonly onView: (view: View) => void;
  readonly onSuggest: () => void;
  readonly onTake: (file: PuzzleFile) => void;
  readonly onTidy: () => void;
  /** Whether the draft marks the cells that are to get clues. */
  readonly hasPlaces: boolean;
  /** What the setter has chosen. Places count for more. */
  readonly moreClues: boolean;
  readonly onMoreClues: (moreClues: boolean) => void;
}

const namesOf = (genre: Genre, clues: readonly { clue: string }[]): string =>
  byLooks(genre, someOf(clues.map(({ clue }) => clue)));

function Suggestion({
  genre,
  tidied: { suggestion },
  onTake,
}: Pick<VerdictProps, "genre" | "onTake"> & { tidied: TidyReport }): JSX.Element {
  if (!suggestion) return <p>No small change was found that makes it unique.</p>;
  const { add, remove, redraw, puzzle } = suggestion;
  const changes = [
    remove.length > 0 && `take out ${namesOf(genre, remove)}`,
    redraw.length > 0 && "redraw some areas",
    add.length > 0 && `add ${namesOf(genre, add)}`,
  ];
  return (
    <>
      <p>{capitalised(changes.filter(Boolean).join("; "))}.</p>
      {puzzle && (
        <Button primary onClick={() => onTake(puzzle)}>
          Apply
        </Button>
      )}
    </>
  );
}

function sayProgress({ moreClues, deduced }: Analysis, job: Job): string {
  if (!deduced) return job.busy ? "Working out what is forced…" : "More may be forced than is shown.";
  return moreClues ? "What is forced holds whatever clues you add." : "It is still ambiguous in the dotted cells.";
}

function Unfinished({
  analysis,
  job,
  hasPlaces,
  children,
}: VerdictProps & { children: ComponentChildren }): JSX.Element {
  const { solved, forced, needsNoPlaces } = analysis;
  const title = forced ? "No clash so far" : job.busy ? "Solving…" : "No verdict in the time allowed";
  const asItStands = !solved
    ? "Solving it as it stands…"
    : solved.verdict === "none"
      ? "It needs more clues to have a solution."
      : "As it stands, it was not solved in the time allowed.";
  return (
    <Notice mood="plain" title={title}>
      {forced && <p>{sayProgress(analysis, job)}</p>}
      {forced && <p>{hasPlaces ? "Just the cells marked * are to get clues." : asItStands}</p>}
      {needsNoPlaces && <p>With every * taken away, it has exactly one solution already.</p>}
      {children}
    </Notice>
  );
}

function Findings(props: VerdictProps): JSX.Element {
  const { genre, analysis, unfinished, job, view, hasPlaces, onSuggest, onTake, onTidy } = props;
  const { solved, deduced, rated, tidied, isHopeless } = analysis;
  if (job.error)
    return (
      <Notice mood="bad" title="This is not a puzzle yet">
        <p>{job.error}</p>
      </Notice>
    );
  const notes = [
    ...unfinished,
    ...Object.values(solved?.restrictions ?? {}).map(({ sentence }) => `Under the restriction: ${sentence}`),
    ...(solved?.warning ? [solved.warning] : []),
  ].map((note) => (
    <p key={note} class="quiet">
      {note}
    </p>
  ));
  if (isUnfinished(analysis)) return <Unfinished {...props}>{notes}</Unfinished>;
  if (!solved) return <Notice mood="plain" title="Solving…" />;
  if (solved.verdict === "timeout")
    return (
      <Notice mood="open" title="No verdict in the time allowed">
        {notes}
      </Notice>
    );
  if (solved.verdict === "none")
    return (
      <Notice mood="bad" title="No solution">
        {solved.clash && <p>{byLooks(genre, solved.clash.text)}</p>}
        {isHopeless && <p>{hasPlaces ? "No clues in the cells marked * can" : "No further clue can"} mend this.</p>}
        {!isHopeless && cluesMayMend(genre) && <p>If it is not finished, tick "More clues will come".</p>}
        {notes}
      </Notice>
    );
  if (solved.verdict === "multiple") {
    return (
      <Notice mood="open" title="More than one solution">
        <p>
          {view === "first" || view === "second"
            ? "These two differ at the highlighted places."
            : sayProgress(analysis, job)}
        </p>
        {notes}
        {tidied ? (
          <Suggestion genre={genre} tidied={tidied} onTake={onTake} />
        ) : deduced && job.busy ? (
          <progress aria-label="Looking for clues" />
        ) : (
          <Button primary onClick={onSuggest}>
            Make it unique
          </Button>
        )}
      </Notice>
    );
  }
  const spare = tidied?.spare ?? [];
  return (
    <Notice mood="good" title={solved.images ? "Unique up to its symmetry" : "Exactly one solution"}>
      <p>
        {rated?.difficulty
          ? `${capitalised(rated.difficulty)}, effort ${rated.effort}.`
          : rated
            ? "It could not be rated in time."
            : "Rating…"}
      </p>
      {notes}
      {tidied?.complete && spare.length === 0 && <p>Every clue is needed.</p>}
      {spare.length > 0 && (
        <p>
          {counted(spare.length, "clue")} could go, each by itself: {namesOf(genre, spare)}.
        </p>
      )}
      {spare.length > 0 && <Button onClick={onTidy}>Take out spare clues</Button>}
    </Notice>
  );
}

export function Verdict(props: VerdictProps): JSX.Element {
  const { genre, analysis, job, view, hasPlaces, moreClues, onView, onMoreClues } = props;
  const options = optionsOf(genre, analysis);
  return (
    <>
      <div role="status" class="verdict">
        <Findings {...props} />
      </div>
      {cluesMayMend(genre) && (
        <label class="inline">
          <input
            type="checkbox"
            checked={moreClues || hasPlaces}
            disabled={hasPlaces}
            onChange={() => onMoreClues(!moreClues)}
          />
          More clues will come
        </label>
      )}
      {options.length > 0 && !job.error && (
        <Switch label="What to show" options={options} value={view} onChange={onView} />
      )}
    </>
  );
}
