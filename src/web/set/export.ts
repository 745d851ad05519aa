import { pictureOf } from "../../draw/picture.ts";
import { pictureScene } from "../../draw/picture-scene.ts";
import { pixelScale, svgOf } from "../../draw/svg.ts";
import type { WrittenLink } from "../../formats/links/reading.ts";
import { fileOf, yamlOf } from "../../formats/write.ts";
import type { Board } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";

const MILLISECONDS_TO_DOWNLOAD = 60_000;

function download({ attached, genre }: Puzzle, ending: string, content: Blob): void {
  const name =
    (attached.title ?? "")
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || genre.id;
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name + ending,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_TO_DOWNLOAD);
}

export function saveFile(puzzle: Puzzle): void {
  download(puzzle, ".yaml", new Blob([yamlOf(fileOf(puzzle))], { type: "application/yaml" }));
}

/** The writers are loaded when first used, which keeps them out of the first page. */
export const puzzlinkOf = async (puzzle: Puzzle): Promise<WrittenLink> =>
  (await import("../../formats/links/puzzlink/write.ts")).writePuzzlink(puzzle);

export const penpaOf = async (puzzle: Puzzle, answer: Board | undefined): Promise<WrittenLink> =>
  (await import("../../formats/links/penpa/write.ts")).writePenpa(puzzle, answer);

export async function savePicture(puzzle: Puzzle, board: Board | undefined, format: "svg" | "png"): Promise<void> {
  const scene = pictureScene(pictureOf(puzzle, board));
  const svg = svgOf(scene, puzzle.attached.title ?? puzzle.genre.name);
  const ending = `${board ? "-solution" : ""}.${format}`;
  if (format === "svg") return download(puzzle, ending, new Blob([svg], { type: "image/svg+xml" }));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(
    Math.ceil(pixelScale(scene) * scene.width),
    Math.ceil(pixelScale(scene) * scene.height),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(puzzle, ending, await canvas.convertToBlob());
}
