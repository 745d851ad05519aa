import type { JSX } from "preact";
import type { Scene } from "../../draw/scene.ts";
import type { PuzzleFile } from "../../formats/write.ts";
import { SceneView } from "../board/scene-view.tsx";
import { type allGames, gameNamed, nameOfFile } from "../store/saved-games.ts";

export const CardPicture = ({ scene }: { scene?: Scene }): JSX.Element => (
  <div class="thumbnail">{scene ? <SceneView scene={scene} /> : <span aria-hidden="true">?</span>}</div>
);

export interface GenreFace {
  readonly id: string;
  readonly name: string;
  readonly scene?: Scene;
}

interface GenreCardProps extends GenreFace {
  readonly href: string;
  /** Its shipped puzzles. */
  readonly files?: readonly PuzzleFile[];
  readonly games: ReturnType<typeof allGames>;
}

export function GenreCard({ id, name, scene, href, files = [], games }: GenreCardProps): JSX.Element {
  const solved = files.filter((file) => gameNamed(nameOfFile(file))?.record !== undefined).length;
  const started = games.filter(({ value }) => value.genre === id && !value.solved).length;
  const facts = [
    files.length > 0 && (solved > 0 ? `${solved} of ${files.length} solved` : `${files.length} puzzles`),
    started > 0 && `${started} in progress`,
  ];
  return (
    <a class="card" href={href}>
      <CardPicture scene={scene} />
      <strong>{name}</strong>
      <span class="quiet">{facts.filter(Boolean).join(", ")}</span>
    </a>
  );
}
