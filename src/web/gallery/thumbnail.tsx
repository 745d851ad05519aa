import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Picture, pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { SceneView } from "../board/scene-view.tsx";

interface ThumbnailProps {
  readonly puzzle: Puzzle;
  /** By default the clues. */
  readonly picture?: Picture;
  /** Show notes too, which may be all that a player has made. */
  readonly partial?: boolean;
}

export function Thumbnail({ puzzle, picture, partial }: ThumbnailProps): JSX.Element {
  const scene = useMemo(() => {
    const whole = picture ?? pictureOf(puzzle);
    const panels = whole.panels.slice(0, 1).map((panel) => ({ ...panel, title: undefined }));
    return pictureScene({ ...whole, panels }, { gridsOnly: true, partial });
  }, [puzzle, picture, partial]);
  return (
    <div class="thumbnail">
      {puzzle.grid.size > 0 ? <SceneView scene={scene} /> : <span aria-hidden="true">?</span>}
    </div>
  );
}
