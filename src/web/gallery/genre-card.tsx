import type { JSX } from "preact";
import type { Scene } from "../../draw/scene.ts";
import type { PuzzleFile } from "../../formats/write.ts";
import type { Listing } from "../../genres/directory.ts";
import { SceneView } from "../board/scene-view.tsx";
import { type allGames, gameNamed, nameOfFile } from "../store/saved-games.ts";

export const CardPicture = ({ scene }: { scene?: Scene }): JSX.Element => (
  <div class="thumbnail">{scene ? <SceneView scene={scene} /> : <span aria-hidden="true">?</span>}</div>
);

interface GenreCardProps extends Partial<Listing> {
  readonly id: string;
  readonly name: string;
  readonly scene?: Scene;
  readonly href: string;
  /** Its shipped puzzles. */
  readonly files?: readonly PuzzleFile[];
  readonly games: ReturnType<typeof allGames>;
}

export type ListedCard = GenreCardProps & Listing;

export function GenreCard(props: GenreCardProps): JSX.Element {
  const { id, name, aliases = [], collection, scene, href, files = [], games } = props;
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
      {aliases.length > 0 && <span class="quiet">Also {aliases.join(", ")}</span>}
      {collection?.isBooklet && <span class="quiet">From {collection.label}</span>}
      <span class="quiet">{facts.filter(Boolean).join(", ")}</span>
    </a>
  );
}
