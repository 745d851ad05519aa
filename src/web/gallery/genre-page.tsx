import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { listed } from "../../base/words.ts";
import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import { fieldOf } from "../../notation/data.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer } from "../../puzzle/read.ts";
import { SceneView } from "../board/scene-view.tsx";
import { Button, useTitle } from "../controls.tsx";
import { inWorker, textOf } from "../engine.ts";
import { exampleOf, shippedPuzzles } from "../library.ts";
import { gamesOf, nameOf } from "../play/games.ts";
import { playLink } from "../puzzle-links.ts";
import { go, links } from "../routes.ts";
import { RuleSheet } from "../rule-sheet.tsx";
import { newDraft } from "../set/drafts.ts";
import { blankDraft } from "../set/resize.ts";
import { useJob } from "../use-job.ts";
import { NewPuzzle } from "./new-puzzle.tsx";
import { Games, PuzzleCard } from "./puzzle-cards.tsx";

const MOST_OTHERS_SHOWN = 24;

function SolvedExample({ example }: { example: Puzzle }): JSX.Element {
  const [solution, setSolution] = useState(example.attached.solution);
  const job = useJob();
  useEffect(() => {
    if (solution) return;
    job.start(async (signal) => {
      const report = await inWorker(signal, (api) => api.solve(textOf(example)));
      setSolution(report.solution && readAnswer(example, fieldOf(report.solution)));
    });
  }, [example]);
  return (
    <div class="example">
      <figure>
        <SceneView scene={pictureScene(pictureOf(example))} label="An example" />
        <figcaption>
          <a href={playLink(example)}>Play the example</a>
        </figcaption>
      </figure>
      {solution && (
        <figure>
          <SceneView
            scene={pictureScene(pictureOf(example, solution), { gridsOnly: !example.genre.gridless })}
            label="Its solution"
          />
          <figcaption>Its solution</figcaption>
        </figure>
      )}
    </div>
  );
}

/** `children` stand below the rules. */
export function GenrePage({ genre, children }: { genre: Genre; children?: ComponentChildren }): JSX.Element {
  const example = useMemo(() => exampleOf(genre), [genre]);
  useTitle(genre.name);
  const shipped = useMemo(() => shippedPuzzles(genre), [genre]);
  const names = useMemo(() => shipped.map(nameOf), [shipped]);
  const others = gamesOf(genre).filter(({ name }) => !names.includes(name));
  return (
    <>
      <div class="heading">
        <div>
          <h1>{genre.name}</h1>
          <p class="quiet">Inventor: {genre.inventor}</p>
          {genre.aliases?.length ? <p class="quiet">Also called {listed(genre.aliases, "or")}</p> : null}
        </div>
        <Button once onClick={() => go(links.draft(newDraft(blankDraft(genre))))}>
          Set your own
        </Button>
      </div>
      <div class="columns">
        <section class="panel">
          <h2>Rules</h2>
          <RuleSheet genre={genre} />
          {children}
        </section>
        <section class="panel" aria-label="Example">
          {example ? (
            <SolvedExample example={example} />
          ) : (
            <p class="quiet">It has no example yet. "Make one" gives a puzzle to play.</p>
          )}
        </section>
      </div>
      {shipped.length > 0 && (
        <section>
          <h2>Puzzles</h2>
          <ul class="cards">
            {shipped.map((puzzle, i) => (
              <li key={names[i]}>
                <PuzzleCard puzzle={puzzle} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {!genre.gridless && <NewPuzzle genre={genre} />}
      <Games title="Others that you have made or played" games={others} most={MOST_OTHERS_SHOWN} />
    </>
  );
}
