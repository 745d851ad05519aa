// The build runs this, so that the first page shows the shipped genres without loading their rules.
import { pictureOf } from "../../draw/picture.ts";
import { examplePuzzle, readPuzzles } from "../../formats/puzzle-file.ts";
import { jsonOf } from "../../formats/write.ts";
import { COLLECTIONS } from "../../genres/index.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { GenreFace } from "./genre-card.tsx";
import type { ShippedFiles } from "./shipped-files.ts";
import { thumbnailScene } from "./thumbnail-scene.ts";

export function shippedFaces(files: ShippedFiles): { title: string; faces: GenreFace[] }[] {
  const faceOf = (genre: Genre): GenreFace => {
    const file = files[genre.id]?.[0];
    const example = file ? readPuzzles(jsonOf(file), [genre])[0] : examplePuzzle(genre);
    const scene = example && thumbnailScene(example, pictureOf(example, example.attached.solution));
    return { id: genre.id, name: genre.name, scene };
  };
  return COLLECTIONS.map(({ title, genres }) => ({ title, faces: genres.map(faceOf) }));
}
