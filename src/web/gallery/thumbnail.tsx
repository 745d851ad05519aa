import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Picture } from "../../draw/picture.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { CardPicture } from "./genre-card.tsx";
import { thumbnailScene } from "./thumbnail-scene.ts";

interface ThumbnailProps {
  readonly puzzle: Puzzle;
  /** By default the clues. */
  readonly picture?: Picture;
  /** Show notes too, which may be all that a player has made. */
  readonly partial?: boolean;
}

export function Thumbnail({ puzzle, picture, partial }: ThumbnailProps): JSX.Element {
  return <CardPicture scene={useMemo(() => thumbnailScene(puzzle, picture, partial), [puzzle, picture, partial])} />;
}
