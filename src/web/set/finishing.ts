// The worker's side of "Finish it". An error loses its fields on the way to the page, so a failure is a result.
import { Unfinished } from "../../generate/finish/unfinished.ts";
import type { NamedPlace } from "../../grid/place.ts";
import { type FinishOptions, finish, type Puzzle, stringify } from "../../index.ts";

export interface Failure {
  readonly message: string;
  readonly proved: boolean;
  readonly nearest?: { readonly file: string; readonly text: string; readonly at: NamedPlace };
}

/** The file of the finished puzzle, or why there is none. */
export async function finished(draft: Puzzle, options: FinishOptions): Promise<string | Failure> {
  try {
    return stringify(await finish(draft, options));
  } catch (error) {
    if (!(error instanceof Unfinished)) throw error;
    const { message, proved, nearest } = error;
    return {
      message,
      proved,
      nearest: nearest && { file: stringify(nearest.puzzle), text: nearest.text, at: nearest.at },
    };
  }
}
