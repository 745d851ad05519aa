import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import { DIFFICULTIES, type Difficulty } from "../../explain/rating.ts";
import { readPayload } from "../../formats/link.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import { fieldOf } from "../../formats/yaml.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { readAnswer } from "../../puzzle/read.ts";
import { capitalised } from "../../puzzle/words.ts";
import { SceneView } from "../board/scene-view.tsx";
import { Button, clock, Notice, Rules, useTitle } from "../controls.tsx";
import { inWorker, textOf } from "../engine.ts";
import { exampleOf, shippedPuzzles } from "../library.ts";
import { type Game, gameNamed, nameOf, sheetFrom } from "../play/saves.ts";
import { boardOf } from "../play/sheet.ts";
import { go, links } from "../routes.ts";
import { newDraft } from "../set/drafts.ts";
import { blankPuzzle } from "../set/resize.ts";
import { everything } from "../storage.ts";
import { useJob } from "../use-job.ts";
import { Thumbnail } from "./gallery.tsx";

const SIDES_OFFERED = [5, 6, 7, 8, 9, 10, 12, 14];
const MOST_OTHERS_SHOWN = 24;

function SolvedExample({ genre }: { genre: Genre }): JSX.Element {
  const example = useMemo(() => exampleOf(genre), [genre]);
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
          <a href={links.play(example)}>Play the example</a>
        </figcaption>
      </figure>
      {solution && (
        <figure>
          <SceneView
            scene={pictureScene(pictureOf(example, solution), { gridsOnly: !genre.gridless })}
            label="Its solution"
          />
          <figcaption>Its solution</figcaption>
        </figure>
      )}
    </div>
  );
}

function PuzzleCard({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { grid, attached, genre } = puzzle;
  const game = gameNamed(nameOf(puzzle));
  const board = useMemo(() => game?.sheet && boardOf(puzzle, sheetFrom(puzzle, game.sheet)), [puzzle]);
  const state = game ? `${game.solved ? "✓ Solved in" : "Started,"} ${clock(game.seconds)}` : "New";
  return (
    <a class={game?.solved ? "card solved" : "card"} href={links.play(puzzle)}>
      <Thumbnail puzzle={puzzle} board={board} />
      <strong>{attached.title ?? genre.name}</strong>
      <span class="quiet">
        {grid.size > 0 && `${grid.width}×${grid.height} · `}
        {state}
      </span>
    </a>
  );
}

function NewPuzzle({ genre }: { genre: Genre }): JSX.Element {
  const [side, setSide] = useState(7);
  const [difficulty, setDifficulty] = useState<Difficulty>("medium");
  const job = useJob();
  const make = (): void =>
    job.start(async (signal) => {
      const request = { width: side, height: side, difficulty, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
      const [puzzle] = readPuzzles(await inWorker(signal, (api) => api.generate(genre.id, request)), [genre]);
      go(links.play(puzzle.attach({ title: `${capitalised(difficulty)} ${side}×${side}` })));
    });
  return (
    <section class="panel">
      <h2>New puzzle</h2>
      <div class="toolbar start">
        <label>
          Size
          <select value={side} onChange={(event) => setSide(Number(event.currentTarget.value))}>
            {SIDES_OFFERED.map((each) => (
              <option key={each} value={each}>
                {each}×{each}
              </option>
            ))}
          </select>
        </label>
        <label>
          Difficulty
          <select value={difficulty} onChange={(event) => setDifficulty(event.currentTarget.value as Difficulty)}>
            {DIFFICULTIES.map((each) => (
              <option key={each} value={each}>
                {capitalised(each)}
              </option>
            ))}
          </select>
        </label>
        {job.busy ? (
          <Button onClick={job.cancel}>Stop</Button>
        ) : (
          <Button primary onClick={make}>
            Make one
          </Button>
        )}
      </div>
      <div role="status">
        {job.busy && <progress aria-label="Making a puzzle" />}
        {job.error && <Notice mood="bad" title={job.error} />}
      </div>
    </section>
  );
}

function Cards({ title, puzzles }: { title: string; puzzles: readonly Puzzle[] }): JSX.Element | null {
  if (puzzles.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="cards">
        {puzzles.map((puzzle) => (
          <li key={nameOf(puzzle)}>
            <PuzzleCard puzzle={puzzle} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function GenrePage({ genre }: { genre: Genre }): JSX.Element {
  useTitle(genre.name);
  const shipped = useMemo(() => shippedPuzzles(genre), [genre]);
  const others = useMemo(() => {
    const names = new Set(shipped.map(nameOf));
    const games = everything<Game>("play").filter(({ name, value }) => value.genre === genre.id && !names.has(name));
    return games
      .sort((a, b) => b.value.savedAt - a.value.savedAt)
      .slice(0, MOST_OTHERS_SHOWN)
      .map(({ value }) => readPayload(value.payload, [genre]));
  }, [genre, shipped]);
  return (
    <>
      <div class="heading">
        <div>
          <h1>{genre.name}</h1>
          <p class="quiet">Inventor: {genre.inventor}</p>
        </div>
        <Button onClick={() => go(links.draft(newDraft(blankPuzzle(genre))))}>Set your own</Button>
      </div>
      <div class="columns">
        <section class="panel">
          <h2>Rules</h2>
          <Rules genre={genre} />
        </section>
        <section class="panel" aria-label="Example">
          <SolvedExample genre={genre} />
        </section>
      </div>
      <Cards title="Puzzles" puzzles={shipped} />
      {!genre.gridless && <NewPuzzle genre={genre} />}
      <Cards title="Others that you have played" puzzles={others} />
    </>
  );
}
