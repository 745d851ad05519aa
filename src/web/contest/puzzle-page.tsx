import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ContestView, PuzzleView } from "../../contest/views.ts";
import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import { findGenre } from "../../formats/genre-file.ts";
import { fieldOf } from "../../notation/data.ts";
import { keySentence } from "../../puzzle/key-lines.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer } from "../../puzzle/read.ts";
import { SceneView } from "../board/scene-view.tsx";
import { Button, Icon, Notice } from "../controls.tsx";
import { allGenres } from "../genres.ts";
import { blankSheet } from "../play/sheet.ts";
import { Controls, SheetBoard } from "../play/sheet-board.tsx";
import { RuleSheet } from "../rule-sheet.tsx";
import { TimeOver } from "./account.tsx";
import { KeyForm, Standing } from "./key-form.tsx";
import { AllNotices } from "./notices.tsx";
import { useContestTitle } from "./parts.tsx";
import { historyOf, puzzleOf } from "./saved-grid.ts";
import { isDone, isRunning, puzzles } from "./state.ts";

function Solution({ puzzle, shown: { solution, restriction } }: { puzzle: Puzzle; shown: PuzzleView }): JSX.Element {
  const scene = useMemo(
    () => pictureScene(pictureOf(puzzle, readAnswer(puzzle, fieldOf(solution))), { gridsOnly: true }),
    [puzzle],
  );
  return (
    <details>
      <summary>The solution</summary>
      {restriction && <p>{restriction}</p>}
      <SceneView scene={scene} label="The solution" />
    </details>
  );
}

function Workspace({ view, shown }: { view: ContestView; shown: PuzzleView }): JSX.Element {
  const { number, question } = shown;
  const listing = view.puzzles[number - 1];
  const play = useMemo(() => {
    const puzzle = puzzleOf(shown);
    return puzzle && { puzzle, history: historyOf(puzzle, number) };
  }, [number]);
  const genre = play?.puzzle.genre ?? findGenre(listing.genre, allGenres());
  useLayoutEffect(() => play?.history.follow(), [play]);
  return (
    <div class="workspace">
      {play ? (
        <SheetBoard puzzle={play.puzzle} history={play.history} />
      ) : (
        <div class="board">
          <p class="question prose">{question}</p>
        </div>
      )}
      <div class="side">
        <section class="panel">
          <h2>Answer key</h2>
          {isRunning.value && <p class="quiet">{keySentence(genre)}</p>}
          {isDone.value && <TimeOver view={view} />}
          <KeyForm view={view} puzzle={shown} isBesideGrid={Boolean(play)} />
          {play && shown.solution && <Solution puzzle={play.puzzle} shown={shown} />}
        </section>
        <section class="panel">
          <h2>Rules</h2>
          <RuleSheet genre={genre} puzzle={play?.puzzle} />
          {play && <Controls puzzle={play.puzzle} />}
        </section>
        <AllNotices notices={view.notices} />
        {play && (
          <div class="toolbar start">
            <Button onClick={() => play.history.commit(blankSheet(play.puzzle))}>Clear</Button>
          </div>
        )}
      </div>
    </div>
  );
}

export function PuzzlePage({ view, number }: { view: ContestView; number: number }): JSX.Element {
  const [listing, shown] = [view.puzzles[number - 1], puzzles.value?.[number - 1]];
  const title = listing ? `${number}. ${listing.name}` : "";
  useContestTitle(title, view.title);
  if (!listing) return <Notice mood="bad" title="There is no such puzzle." />;
  if (!shown) return <Notice mood="plain" title="The puzzles are shown once you have pressed Start." />;
  const step = (by: number, name: "previous" | "next"): JSX.Element | undefined =>
    view.puzzles[number - 1 + by] && (
      <a class="button" href={`#/puzzle/${number + by}`} aria-label={`The ${name} puzzle`}>
        <Icon name={name} />
      </a>
    );
  return (
    <>
      <div class="heading">
        <div>
          <h1>{title}</h1>
          <Standing listing={listing} result={view.you?.results[number - 1]} />
        </div>
        <div class="group steps">
          {step(-1, "previous")}
          {step(1, "next")}
        </div>
      </div>
      <Workspace view={view} shown={shown} />
    </>
  );
}
