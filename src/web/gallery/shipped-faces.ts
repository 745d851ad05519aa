// The build runs this, so that the first page shows the shipped genres without loading their rules.
import { pictureOf } from "../../draw/picture.ts";
import type { Scene } from "../../draw/scene.ts";
import { examplePuzzle, readPuzzles } from "../../formats/puzzle-file.ts";
import { jsonOf } from "../../formats/write.ts";
import { type Listing, listingOf } from "../../genres/directory.ts";
import { COLLECTIONS } from "../../genres/index.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { ShippedFiles } from "./shipped-files.ts";
import { thumbnailScene } from "./thumbnail-scene.ts";

export function shippedFaces(files: ShippedFiles): (Listing & { scene?: Scene })[] {
  const sceneOf = (genre: Genre): Scene | undefined => {
    const file = files[genre.id]?.[0];
    const example = file ? readPuzzles(jsonOf(file), [genre])[0] : examplePuzzle(genre);
    return example && thumbnailScene(example, pictureOf(example, example.attached.solution));
  };
  return COLLECTIONS.flatMap((collection) =>
    collection.genres.map((genre) => ({ ...listingOf(genre, collection), scene: sceneOf(genre) })),
  );
}
