import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Picture, pictureOf } from "../../draw/picture.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import { borderOf } from "../../layers/regions.ts";
import { cluesOf } from "../../puzzle/clues.ts";
import type { Figure } from "../../puzzle/figure.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { BoardView, Help } from "../board/board.tsx";
import { Button, Notice, Rules, Switch, UndoRedo, useTitle } from "../controls.tsx";
import { textOf } from "../engine.ts";
import { History } from "../history.ts";
import { KEY_LINES, modesOf } from "../input/clue-kits.ts";
import { links } from "../routes.ts";
import { Share } from "../share.tsx";
import { useJob } from "../use-job.ts";
import { type Draft, loadDraft, redrawn, saveDraft } from "./drafts.ts";
import { ExampleEditor } from "./example-editor.tsx";
import { penpaOf, puzzlinkOf, saveFile, savePicture } from "./export.ts";
import { PuzzleForm } from "./forms.tsx";
import { cleared } from "./resize.ts";
import { type Analysis, useAnalysis } from "./use-analysis.ts";
import { answerOf, overlayOf, Verdict, type View } from "./verdict.tsx";

/** On a phone the verdict lies below the fold, so the heading repeats it. */
const HEADLINES = { unique: "✓ Unique", multiple: "? Several", none: "✕ None", timeout: "? Too hard", waiting: "…" };

/** Only the clues, so that a new title does not start the solver again. */
const cluesText = (puzzle: Puzzle): string =>
  textOf(
    puzzle.attach({
      id: undefined,
      title: undefined,
      author: undefined,
      source: undefined,
      meta: undefined,
      key: undefined,
    }),
  );

function draftPicture({ puzzle, loose, growing }: Draft, analysis: Analysis | undefined, view: View): Picture {
  const { board, highlights } = analysis ? overlayOf(puzzle, analysis, view) : { board: undefined, highlights: [] };
  const picture = pictureOf(puzzle, board, [...highlights, { at: { cells: growing } }]);
  const borders = [...loose].map(
    (edge): Figure => ({ shape: "line", segment: borderOf(puzzle.grid, edge), role: "given" }),
  );
  return { ...picture, panels: picture.panels.map((panel) => ({ ...panel, figures: [...panel.figures, ...borders] })) };
}

function withoutSpareClues(puzzle: Puzzle, { tidied }: Analysis): Puzzle {
  const spare = new Map(tidied?.spare?.filter(({ together }) => together).map((each) => [each.clue, each.becomes]));
  return cluesOf(puzzle).reduce((rest, clue) => {
    const becomes = spare.get(clue.name);
    return becomes
      ? rest.withToken(clue.at.cells?.[0] ?? -1, becomes)
      : spare.has(clue.name)
        ? clue.removeFrom(rest)
        : rest;
  }, puzzle);
}

function Output({ puzzle, analysis: { solved } }: { puzzle: Puzzle; analysis: Analysis }): JSX.Element {
  const [withSolution, setWithSolution] = useState(false);
  const [withCheck, setWithCheck] = useState(false);
  const job = useJob();
  const solution = solved?.verdict === "unique" ? answerOf(puzzle, solved.solution) : undefined;
  const picture = (format: "svg" | "png") => (): void =>
    job.start(() => savePicture(puzzle, withSolution ? solution : undefined, format));
  const checked = withCheck ? solution : undefined;
  const hidesRule = puzzle.genre.keys?.some((key) => key.isSecret?.(puzzle) && puzzle.get(key) !== undefined);
  return (
    <section class="panel">
      <h2>Save and share</h2>
      <div class="toolbar start">
        <a class="button" href={links.play(puzzle, checked !== undefined)}>
          Play it
        </a>
        <Button onClick={() => saveFile(solution ? puzzle.attach({ solution }) : puzzle)}>Save file</Button>
        <Button onClick={picture("svg")}>SVG</Button>
        <Button onClick={picture("png")}>PNG</Button>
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
      <div class="toolbar start">
        <Share
          puzzle={puzzle}
          others={{ "puzz.link": () => puzzlinkOf(puzzle), "Penpa+": () => penpaOf(puzzle, checked) }}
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
      {job.error && <Notice mood="bad" title={job.error} />}
    </section>
  );
}

export function SetPage({ id }: { id: string }): JSX.Element {
  const [history] = useState(() => new History(loadDraft(id), (draft) => saveDraft(id, draft)));
  const { now: draft, shown } = history;
  const { puzzle } = draft;
  const { genre } = puzzle;
  const modes = useMemo(() => modesOf(genre), [genre]);
  const [mode, setMode] = useState(modes.at(0));
  const [view, setView] = useState<View>("forced");
  const { analysis, job, suggest } = useAnalysis(useMemo(() => cluesText(puzzle), [puzzle]));
  const picture = useMemo(
    () => draftPicture(shown, shown === draft ? analysis : undefined, view),
    [shown, draft, analysis, view],
  );
  const options = useMemo(
    () => ({
      coordinates: true,
      partial: view === "forced" && analysis.solved?.verdict === "multiple",
      roomOutside: genre.keys?.some(({ editing }) => editing?.kind === "outside"),
      roomForKeys: mode?.name === KEY_LINES,
    }),
    [genre, mode, view, analysis.solved],
  );
  useTitle(`Setting ${puzzle.attached.title ?? genre.name}`);
  const change = (next: Puzzle): void => {
    const isSameGrid = next.grid.height === puzzle.grid.height && next.grid.width === puzzle.grid.width;
    const cluesChanged = cluesText(next) !== cluesText(puzzle);
    history.commit(
      !cluesChanged ? { ...draft, puzzle: next } : redrawn(isSameGrid ? draft : { puzzle, loose: new Set() }, next),
    );
  };
  const take = (file: object): void =>
    history.commit(
      redrawn({ puzzle, loose: new Set() }, readPuzzles(JSON.stringify(file), [genre])[0].attach(puzzle.attached)),
    );
  const exampleKey = genre.keys?.find(({ editing }) => editing?.kind === "example");
  return (
    <>
      <div class="heading">
        <div>
          <h1>{puzzle.attached.title ?? "Untitled draft"}</h1>
          <p class="quiet">
            Setting <a href={links.genre(genre.id)}>{genre.name}</a> · saved in this browser as you go
          </p>
        </div>
        <strong class="headline" aria-hidden="true">
          {job.error ? "✕ Not valid" : HEADLINES[analysis.solved?.verdict ?? "waiting"]}
        </strong>
      </div>
      <div class="workspace">
        <div class="side">
          <BoardView picture={picture} options={options} kits={mode?.kits ?? []} history={history} second={false}>
            {modes.length > 1 && (
              <Switch
                label="What to draw"
                options={modes.map((each) => [each, each.name])}
                value={mode}
                onChange={setMode}
              />
            )}
            <UndoRedo history={history} />
            {!genre.gridless && (
              <Button onClick={() => history.commit({ puzzle: cleared(puzzle), loose: new Set() })}>Clear</Button>
            )}
          </BoardView>
          {exampleKey && <ExampleEditor puzzle={puzzle} clueKey={exampleKey} onChange={change} />}
        </div>
        <div class="side">
          <Verdict
            analysis={analysis}
            job={job}
            view={view}
            onView={setView}
            onSuggest={suggest}
            onTake={take}
            onTidy={() => change(withoutSpareClues(puzzle, analysis))}
          />
          <section class="panel">
            <h2>Puzzle</h2>
            <PuzzleForm puzzle={puzzle} onChange={change} />
            {mode && (
              <details open>
                <summary>How to draw</summary>
                <Help kit={mode.kits[0]} />
              </details>
            )}
            <details>
              <summary>Rules</summary>
              <Rules genre={genre} />
            </details>
          </section>
          <Output puzzle={puzzle} analysis={analysis} />
        </div>
      </div>
    </>
  );
}
