import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import { pixelScale, svgOf } from "../../draw/svg.ts";
import { yamlOf } from "../../formats/write.ts";
import type { Board } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { download } from "../download.ts";
import type { Draft } from "./draft.ts";
import { fileOfDraft } from "./draft-file.ts";

const stemOf = ({ attached, genre }: Puzzle): string =>
  (attached.title ?? "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60) || genre.id;

export function saveFile(draft: Draft): void {
  download(`${stemOf(draft.puzzle)}.yaml`, new Blob([yamlOf(fileOfDraft(draft))], { type: "application/yaml" }));
}

export async function savePicture(puzzle: Puzzle, board: Board | undefined, format: "svg" | "png"): Promise<void> {
  const scene = pictureScene(pictureOf(puzzle, board));
  const svg = svgOf(scene, puzzle.attached.title ?? puzzle.genre.name);
  const name = `${stemOf(puzzle)}${board ? "-solution" : ""}.${format}`;
  if (format === "svg") return download(name, new Blob([svg], { type: "image/svg+xml" }));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(
    Math.ceil(pixelScale(scene) * scene.width),
    Math.ceil(pixelScale(scene) * scene.height),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(name, await canvas.convertToBlob());
}
