import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import type { Scene } from "../../draw/scene.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";

/** The first grid of a picture, with nothing beside it. Undefined for a puzzle without a grid. */
export function thumbnailScene(puzzle: Puzzle, picture = pictureOf(puzzle), partial?: boolean): Scene | undefined {
  const panels = picture.panels.slice(0, 1).map((panel) => ({ ...panel, title: undefined }));
  return puzzle.grid.size > 0 ? pictureScene({ ...picture, panels }, { gridsOnly: true, partial }) : undefined;
}
