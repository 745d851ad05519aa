import type { JSX } from "preact";
import { capitalised, counted, someOf } from "../../base/words.ts";
import { differences, type Highlight } from "../../draw/picture.ts";
import type { PuzzleFile } from "../../formats/write.ts";
import type { TidyReport } from "../../generate/reports.ts";
import type { NamedPlace } from "../../grid/place.ts";
import { fieldOf } from "../../notation/data.ts";
import type { Answer, Board } from "../../puzzle/board.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { OPEN } from "../../puzzle/marks.ts";
import { joinPlaces, readPlace } from "../../puzzle/places.ts";
import { readProgress } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer } from "../../puzzle/read.ts";
import { Button, Notice, Switch } from "../controls.tsx";
import type { Job } from "../use-job.ts";
import { byLooks } from "./token-words.ts";
import type { Analysis } from "./use-analysis.ts";

/** What to draw under the clues. */
export type View = "clues" | "forced" | "first" | "second";

export const answerOf = (puzzle: Puzzle, answer: Answer | undefined): Board | undefined =>
  answer && readAnswer(puzzle, fieldOf(answer));

/** The cells beside the marks that are open, which shows an ambiguous part better than the marks themselves. */
function doubtfulCells(puzzle: Puzzle, board: Board): Highlight[] {
  const { grid } = puzzle;
  return board.layers.map((layer, i) => {
    const set = layer.marks(puzzle);
    const { cells = [], edges = [] } = joinPlaces(
      [...board.views[i].marks.entries()].flatMap(([mark, value]) => (value === OPEN ? set.place(mark) : [])),
    );
    const beside = edges.flatMap(({ on, from, to }) => {
      if (on === "cells") return [from, to];
      const [row, column] = [
        (grid.dots.row(from) + grid.dots.row(to)) / 2,
        (grid.dots.column(from) + grid.dots.column(to)) / 2,
      ];
      return [-0.25, 0.25]
        .map((shift) => grid.at(Math.floor(row + shift), Math.floor(column + shift)))
        .filter((cell) => cell >= 0);
    });
    return { at: { cells: [...new Set([...cells, ...beside])] }, layer: layer.name, emphasis: "doubt" };
  });
}

export function overlayOf(
  puzzle: Puzzle,
  { solved, forced, deduced, tidied }: Analysis,
  view: View,
): { board?: Board; highlights: Highlight[] } {
  const pointAt = (places: readonly { at: NamedPlace }[], emphasis: Highlight["emphasis"]): Highlight[] => [
    { at: joinPlaces(places.map(({ at }) => readPlace(puzzle.grid, at))), emphasis },
  ];
  if (solved?.clash) return { highlights: pointAt([solved.clash], "error") };
  const highlights = pointAt(tidied?.spare ?? tidied?.suggestion?.add ?? [], "focus");
  if (view === "clues" || !solved) return { highlights };
  const [first, second] = [solved.solution, solved.other ?? solved.images?.[1]].map((answer) =>
    answerOf(puzzle, answer),
  );
  if (solved.verdict !== "multiple" || !first || !second)
    return { board: view === "second" ? (second ?? first) : first, highlights };
  if (view !== "forced")
    return { board: view === "first" ? first : second, highlights: differences(puzzle, first, second) };
  const board = forced && readProgress(puzzle, fieldOf(forced));
  return { board, highlights: [...(board && deduced ? doubtfulCells(puzzle, board) : []), ...highlights] };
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

function Findings({
  genre,
  analysis: { solved, deduced, rated, tidied },
  unfinished,
  job,
  view,
  onSuggest,
  onTake,
  onTidy,
}: VerdictProps): JSX.Element {
  if (job.error)
    return (
      <Notice mood="bad" title="This is not a puzzle yet">
        <p>{job.error}</p>
      </Notice>
    );
  if (!solved) return <Notice mood="plain" title="Solving…" />;
  const notes = [
    ...unfinished,
    ...Object.values(solved.restrictions ?? {}).map(({ sentence }) => `Under the restriction: ${sentence}`),
    ...(solved.warning ? [solved.warning] : []),
  ].map((note) => (
    <p key={note} class="quiet">
      {note}
    </p>
  ));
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
        {notes}
      </Notice>
    );
  if (solved.verdict === "multiple") {
    return (
      <Notice mood="open" title="More than one solution">
        <p>
          {view === "first" || view === "second"
            ? "These two differ at the highlighted places."
            : deduced
              ? "It is still ambiguous in the dotted cells."
              : job.busy
                ? "Working out what is forced…"
                : "More may be forced than is shown."}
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
  const {
    analysis: { solved },
    view,
    onView,
  } = props;
  const views: [View, string][] =
    solved?.verdict === "unique"
      ? [["forced", "Solution"], ...(solved.images ? [["second", "Its image"] as [View, string]] : [])]
      : [
          ["forced", "Forced"],
          ["first", "One way"],
          ["second", "Another"],
        ];
  return (
    <>
      <div role="status" class="verdict">
        <Findings {...props} />
      </div>
      {solved?.verdict !== "none" && !props.job.error && (
        <Switch
          label="What to show"
          options={[["clues", "Clues"], ...views]}
          value={view === "clues" || views.some(([each]) => each === view) ? view : "forced"}
          onChange={onView}
        />
      )}
    </>
  );
}
