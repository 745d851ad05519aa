import { deflateSync, inflateSync } from "fflate";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { readPuzzles } from "./puzzle-file.ts";
import { fileOf, type PuzzleFile } from "./write.ts";

// A link's payload is its version, a dot, and the puzzle file as JSON, deflated and in base64url.
const LINK_VERSION = 1;
const MOST_INFLATED_BYTES = 2_000_000;

/** What a solver may see: no solution, progress or `meta`, and no key that is secret. */
export function publicFile(puzzle: Puzzle): PuzzleFile {
  const secrets = (puzzle.genre.keys ?? []).flatMap((key) => (key.isSecret?.(puzzle) ? key.keys : []));
  const file = fileOf(puzzle.attach({ solution: undefined, progress: undefined, meta: undefined }));
  return Object.fromEntries(Object.entries(file).filter(([key]) => !secrets.includes(key)));
}

export function payloadOf(puzzle: Puzzle): string {
  const bytes = deflateSync(new TextEncoder().encode(JSON.stringify(publicFile(puzzle))), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function readPayload(payload: string, genres: readonly Genre[]): Puzzle {
  const [, version, data] = /^(\d+)\.([\w-]+)$/.exec(payload) ?? [];
  if (Number(version) > LINK_VERSION)
    throw new InputError("This link was made by a later Gridwright. Upgrade to open it.");
  let text: string;
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
      character.charCodeAt(0),
    );
    // What does not fit is cut off, and then fails as JSON.
    text = new TextDecoder().decode(inflateSync(bytes, { out: new Uint8Array(MOST_INFLATED_BYTES) }));
    JSON.parse(text);
  } catch {
    throw new InputError("This link is damaged. It may have been cut short when it was copied.");
  }
  const [puzzle] = readPuzzles(text, genres);
  if (!puzzle) throw new InputError("This link holds no puzzle.");
  return puzzle;
}
