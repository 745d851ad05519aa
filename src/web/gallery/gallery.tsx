import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import type { Board } from "../../puzzle/board.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { SceneView } from "../board/scene-view.tsx";
import { useTitle } from "../controls.tsx";
import { collections } from "../genres.ts";
import { exampleOf, shippedFiles } from "../library.ts";
import { gameNamed, nameOfFile } from "../play/saves.ts";
import { links } from "../routes.ts";

export function Thumbnail({ puzzle, board }: { puzzle: Puzzle; board?: Board }): JSX.Element {
  const scene = useMemo(() => {
    const picture = pictureOf(puzzle, board);
    const panels = picture.panels.slice(0, 1).map((panel) => ({ ...panel, title: undefined }));
    return pictureScene({ ...picture, panels }, { gridsOnly: true });
  }, [puzzle, board]);
  return (
    <div class="thumbnail">
      {puzzle.grid.size > 0 ? <SceneView scene={scene} /> : <span aria-hidden="true">?</span>}
    </div>
  );
}

function GenreCard({ genre }: { genre: Genre }): JSX.Element {
  const example = useMemo(() => exampleOf(genre), [genre]);
  const files = shippedFiles(genre);
  const solved = files.filter((file) => gameNamed(nameOfFile(file))?.solved).length;
  return (
    <a class="card" href={links.genre(genre.id)}>
      <Thumbnail puzzle={example} board={example.attached.solution} />
      <strong>{genre.name}</strong>
      {files.length > 0 && (
        <span class="quiet">{solved > 0 ? `${solved} of ${files.length} solved` : `${files.length} puzzles`}</span>
      )}
    </a>
  );
}

export function Gallery(): JSX.Element {
  useTitle("");
  return (
    <>
      <div class="hero">
        <h1>Pencil puzzles that explain themselves</h1>
        <p>
          Pick a genre and play. Every hint gives its reason. Or <a href={links.drafts}>set a puzzle of your own</a>,
          and see after each stroke whether it has exactly one solution.
        </p>
      </div>
      {collections.map(({ title, genres }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul class="cards">
            {genres.map((genre) => (
              <li key={genre.id}>
                <GenreCard genre={genre} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
