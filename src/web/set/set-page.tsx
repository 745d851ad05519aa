import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Picture, pictureOf } from "../../draw/picture.ts";
import { jsonOf, type PuzzleFile } from "../../formats/write.ts";
import { borderOf } from "../../grid/place.ts";
import { cluesOf } from "../../puzzle/clues.ts";
import type { Figure } from "../../puzzle/figure.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { BoardView, Help } from "../board/board.tsx";
import { Button, Switch, UndoRedo, useTitle } from "../controls.tsx";
import { allGenres } from "../genres.ts";
import { KEY_LINES, modesOf } from "../input/clue-kits.ts";
import { genreLink } from "../puzzle-links.ts";
import { isSaved } from "../store/storage.ts";
import { type Draft, keyOfKind, redrawn } from "./draft.ts";
import { draftOfFile, fileOfDraft, sayUnfinished } from "./draft-file.ts";
import { historyOfDraft, isListed } from "./drafts.ts";
import { ExampleEditor } from "./example-editor.tsx";
import { PuzzleForm } from "./forms.tsx";
import { Output } from "./output.tsx";
import { cleared } from "./resize.ts";
import { RulesPanel } from "./rules/rules-panel.tsx";
import { hasUnappliedRules } from "./rules/rules-text.ts";
import { type Analysis, useAnalysis } from "./use-analysis.ts";
import { overlayOf, Verdict, type View } from "./verdict.tsx";

/** On a phone the verdict lies below the fold, so the heading repeats it. */
const HEADLINES = { unique: "✓ Unique", multiple: "? Several", none: "✕ None", timeout: "? Too hard", waiting: "…" };

/** Only the clues, so that a new title does not start the solver again. */
function cluesText(draft: Draft): string {
  const { id, title, author, source, meta, key, ...clues } = fileOfDraft(draft);
  return jsonOf(clues);
}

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

function SaveState({ id }: { id: string }): JSX.Element {
  if (!isSaved("draft", id)) return <strong class="fault">not saved: use "Save file" to keep it</strong>;
  if (!isListed(id)) return <strong class="fault">deleted: an edit brings it back</strong>;
  return <>saved in this browser as you go</>;
}

export function SetPage({ id }: { id: string }): JSX.Element {
  const [history] = useState(() => historyOfDraft(id));
  useLayoutEffect(() => history.follow(), [history]);
  const { now: draft, shown } = history;
  const { puzzle } = draft;
  const { genre } = puzzle;
  const modes = useMemo(() => modesOf(genre), [genre]);
  // By name, since every change to the rules makes the modes anew.
  const [modeName, setModeName] = useState("");
  const mode = modes.find(({ name }) => name === modeName) ?? modes.at(0);
  const [view, setView] = useState<View>("forced");
  const { analysis, job, suggest } = useAnalysis(useMemo(() => cluesText(draft), [draft]));
  const picture = useMemo(
    () => draftPicture(shown, shown === draft ? analysis : undefined, view),
    [shown, draft, analysis, view],
  );
  const options = useMemo(
    () => ({
      coordinates: true,
      partial: view === "forced" && analysis.solved?.verdict === "multiple",
      roomOutside: genre.keys?.some(
        ({ editing }) => editing?.kind === "outside" || (editing?.kind === "pairs" && editing.outside),
      ),
      roomForKeys: mode?.name === KEY_LINES,
    }),
    [genre, mode, view, analysis.solved],
  );
  useTitle(`Setting ${puzzle.attached.title ?? genre.name}`);
  const take = (file: PuzzleFile): void => {
    const taken = draftOfFile({ ...file, solution: undefined, meta: fileOfDraft(draft).meta }, allGenres());
    history.commit(redrawn({ ...taken, rulesText: draft.rulesText }, taken.puzzle.attach(puzzle.attached)));
  };
  const headline =
    job.error || hasUnappliedRules(draft) ? "✕ Not valid" : HEADLINES[analysis.solved?.verdict ?? "waiting"];
  const exampleKey = keyOfKind(genre, "example");
  return (
    <>
      <div class="heading">
        <div>
          <h1>{puzzle.attached.title ?? "Untitled draft"}</h1>
          <p class="quiet">
            Setting <a href={genreLink(puzzle)}>{genre.name}</a> · <SaveState id={id} />
          </p>
        </div>
        <strong class="headline" aria-hidden="true">
          {headline}
        </strong>
      </div>
      <div class="workspace setting">
        <div class="side">
          <BoardView picture={picture} options={options} kits={mode?.kits ?? []} history={history} second={false}>
            {modes.length > 1 && (
              <Switch
                label="What to draw"
                options={modes.map((each) => [each, each.name])}
                value={mode}
                onChange={(chosen) => setModeName(chosen?.name ?? "")}
              />
            )}
            <UndoRedo history={history} />
            {!genre.gridless && <Button onClick={() => history.commit(cleared(draft))}>Clear</Button>}
          </BoardView>
          {exampleKey && <ExampleEditor draft={draft} clueKey={exampleKey} onChange={history.commit} />}
        </div>
        <div class="side">
          <Verdict
            genre={genre}
            analysis={analysis}
            unfinished={sayUnfinished(draft)}
            job={job}
            view={view}
            onView={setView}
            onSuggest={suggest}
            onTake={take}
            onTidy={() => history.commit(redrawn(draft, withoutSpareClues(puzzle, analysis)))}
          />
          <RulesPanel
            headline={headline}
            draft={draft}
            onChange={history.commit}
            isUnique={analysis.solved?.verdict === "unique"}
          />
          <section class="panel">
            <h2>Puzzle</h2>
            <PuzzleForm draft={draft} onChange={history.commit} />
            {mode && (
              <details open>
                <summary>How to draw</summary>
                <Help kit={mode.kits[0]} />
              </details>
            )}
          </section>
          <Output draft={draft} analysis={analysis} />
        </div>
      </div>
    </>
  );
}
