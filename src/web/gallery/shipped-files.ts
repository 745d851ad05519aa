import type { PuzzleFile } from "../../formats/write.ts";

/** By genre. The first of each is its worked example. */
export type ShippedFiles = Readonly<Record<string, readonly PuzzleFile[] | undefined>>;

let files: ShippedFiles = {};

/** Without the shipped puzzles the site still works, with each genre's own example. */
export async function loadLibrary(): Promise<void> {
  files = await fetch("puzzles.json")
    .then((response) => response.json())
    .catch(() => ({}));
}

export const shippedFiles = (id: string): readonly PuzzleFile[] => files[id] ?? [];
