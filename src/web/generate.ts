import { readPuzzles } from "../formats/puzzle-file.ts";
import type { GenerateOptions } from "../index.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { inSecondWorker } from "./engine.ts";
import { allGenres, genreData } from "./genres.ts";

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** A new puzzle from the worker, another each time. */
export async function generated(
  genre: Genre,
  wanted: Omit<GenerateOptions, "seed">,
  signal: AbortSignal,
): Promise<Puzzle> {
  const request = { ...wanted, seed: randomSeed() };
  return readPuzzles(await inSecondWorker(signal, (api) => api.generate(genreData(genre), request)), allGenres())[0];
}
