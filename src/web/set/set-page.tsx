import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Picture, pictureOf } from "../../draw/picture.ts";
import type { PuzzleFile } from "../../formats/write.ts";
import { borderOf } from "../../grid/place.ts";
import { cluesOf } from "../../puzzle/clues.ts";
import type { Figure } from "../../puzzle/figure.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { hasPlaces } from "../../setting/more-clues.ts";
import { placeOfSite } from "../../setting/site.ts";
import { BoardView, Help } from "../board/board.tsx";
import { Button, Switch, UndoRedo, useTitle } from "../controls.tsx";
import { allGenres } from "../genres.ts";
import { KEY_LINES, modesOf, TRY_CLUES } from "../input/clue-kits.ts";
import type { Position } from "../input/tool.ts";
import { Replay } from "../play/replay.tsx";
import { genreLink } from "../puzzle-links.ts";
import { isSaved } from "../store/storage.ts";
import { CluePicker, siteAt } from "./clue-picker.tsx";
import { awaitsClues, type Draft, keyOfKind, redrawn } from "./draft.ts";
import { cluesText, draftOfFile, fileOfDraft, sayUnfinished } from "./draft-file.ts";
import { historyOfDraft, isListed } from "./drafts.ts";
import { ExampleEditor } from "./example-editor.tsx";
import { FinishPanel } from "./finish-panel.tsx";
import { PuzzleForm } from "./forms.tsx";
import { Output } from "./output.tsx";
import { type FoundPath, PathPanel, usePath } from "./path-panel.tsx";
import { pathPicture } from "./path-picture.ts";
import { cleared } from "./resize.ts";
import { RulesPanel } from "./rules/rules-panel.tsx";
import { hasUnappliedRules } from "./rules/rules-text.ts";
import { type Analysis, useAnalysis } from "./use-analysis.ts";
import { headlineOf, Verdict } from "./verdict.tsx";
import { isPartial, overlayOf, shownView, type View } from "./views.ts";

function analysedPicture(puzzle: Puzzle, analysis: Analysis, view: View, found: FoundPath | undefined): Picture {
  if (found) return pathPicture(found.puzzle.attach({ key: puzzle.attached.key }), found.path);
  const { board, highlights } = overlayOf(puzzle, analysis, view);
  return pictureOf(puzzle, board, highlights);
}

/** With what is no part of the puzzle yet, and the site at which clues are being tried. */
function draftPicture({ puzzle, loose, growing }: Draft, picture: Picture, site: number | undefined): Picture {
  const chosen = [{ at: { cells: growing } }, ...(site === undefined ? [] : [{ at: placeOfSite(puzzle, site) }])];
  const borders = [...loose].map(
    (edge): Figure => ({ shape: "line", segment: borderOf(puzzle.grid, edge), role: "given" }),
  );
  const panels = picture.panels.map((panel) => ({
    ...panel,
    figures: [...panel.figures, ...borders],
    highlights: [...panel.highlights, ...chosen],
  }));
  return { ...picture, panels };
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
  const [chosenView, setView] = useState<View>("forced");
  const [file, moreClues] = useMemo(() => [cluesText(draft), awaitsClues(draft)] as const, [draft]);
  const { analysis, job, suggest } = useAnalysis(file, moreClues);
  const view = shownView(genre, analysis, chosenView);
  const { found, error: pathError } = usePath(puzzle, analysis, view === "path");
  const [walk, setWalk] = useState<{ found: FoundPath; start: number }>();
  useLayoutEffect(() => setWalk(undefined), [found]);
  const [cursor, setCursor] = useState<Position>();
  const site = mode?.name === TRY_CLUES && cursor ? siteAt(puzzle, cursor) : undefined;
  const picture = useMemo(
    () =>
      draftPicture(
        shown,
        shown === draft ? analysedPicture(puzzle, analysis, view, found) : pictureOf(shown.puzzle),
        site,
      ),
    [shown, draft, analysis, view, found, site],
  );
  const partial = found ? !found.path.solution : isPartial(analysis, view);
  const options = useMemo(
    () => ({
      coordinates: true,
      partial,
      roomOutside: genre.keys?.some(
        ({ editing }) => editing?.kind === "outside" || (editing?.kind === "pairs" && editing.outside),
      ),
      roomForKeys: mode?.name === KEY_LINES,
    }),
    [genre, mode, partial],
  );
  useTitle(`Setting ${puzzle.attached.title ?? genre.name}`);
  const take = (suggested: PuzzleFile): void => {
    const taken = draftOfFile({ ...suggested, solution: undefined, meta: fileOfDraft(draft).meta }, allGenres());
    history.commit(redrawn({ ...taken, rulesText: draft.rulesText }, taken.puzzle.attach(puzzle.attached)));
  };
  const headline = job.error || hasUnappliedRules(draft) ? "✕ Not valid" : headlineOf(analysis);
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
      {walk && (
        <Replay {...walk.found} start={walk.start} closing="Back to the draft" onClose={() => setWalk(undefined)} />
      )}
      <div class="workspace setting" hidden={walk !== undefined}>
        <div class="side">
          <BoardView
            picture={picture}
            options={options}
            kits={mode?.kits ?? []}
            history={history}
            second={false}
            onCursor={setCursor}
          >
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
          {mode?.name === TRY_CLUES && <CluePicker draft={draft} site={site} onChange={history.commit} />}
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
            hasPlaces={hasPlaces(puzzle)}
            moreClues={draft.moreClues === true}
            onMoreClues={(isOn) => history.commit({ ...draft, moreClues: isOn || undefined })}
          />
          {view === "path" && !job.error && (
            <PathPanel found={found} error={pathError} onWalk={(start) => found && setWalk({ found, start })} />
          )}
          {!genre.gridless && <FinishPanel draft={draft} onChange={history.commit} />}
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
