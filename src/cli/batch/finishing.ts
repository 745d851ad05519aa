import { Budget } from "../../base/budget.ts";
import { printable } from "../../base/words.ts";
import { pictureOf } from "../../draw/picture.ts";
import { idOf } from "../../formats/puzzle-file.ts";
import { fileOf, yamlOf } from "../../formats/write.ts";
import type { Wishes } from "../../generate/finish/brief.ts";
import { finishDraft } from "../../generate/finish/finish.ts";
import { type NearMiss, Unfinished } from "../../generate/finish/unfinished.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { readPlace } from "../../puzzle/places.ts";
import { run } from "../../solve/run.ts";
import { draw } from "../present/results.ts";
import { type Screen, wrapped } from "../present/screen.ts";
import { NOT_SOUND, TIMED_OUT } from "../status.ts";
import { printed } from "./generation.ts";
import { type Input, type JobResult, type Order, puzzleOf, troubleOf, whereIs } from "./job.ts";

/** One way to finish a draft. It is plain data, so threads can pass it. */
export interface DraftJob extends Input {
  readonly wishes: Wishes;
  /** Which of the seed's puzzles, from 1. */
  readonly number: number;
}

function showMiss({ puzzle, text, at }: NearMiss, screen: Screen): string[] {
  const picture = draw(screen, [pictureOf(puzzle, puzzle.attached.solution, [{ at: readPlace(puzzle.grid, at) }])]);
  return text
    ? [wrapped(`The nearest miss: ${text}`, 0, screen), picture, `---\n${yamlOf(fileOf(puzzle))}`]
    : [picture];
}

/** Only finished puzzles go to standard output, so that a file of them never holds a near miss. */
export async function runDraft(order: Order, job: DraftJob, genres: readonly Genre[]): Promise<JobResult> {
  try {
    const draft = puzzleOf(job, genres, { isDraft: true });
    const puzzle = await run(finishDraft(draft, job.wishes, job.number, new Budget(1000 * order.seconds)));
    const result = printed(puzzle, order.json);
    return { ...result, fingerprint: `${whereIs(job, undefined)} ${job.document.line} ${result.fingerprint}` };
  } catch (error) {
    if (!(error instanceof Unfinished)) {
      const { status, cause } = troubleOf(error);
      // It would be the same for each of the draft's puzzles.
      return {
        status,
        output: "",
        complaint: job.number > 1 ? "" : `${printable(`${whereIs(job, error)}: ${cause}`)}\n`,
      };
    }
    const screen = { ...order.screen, colour: false };
    const heading = wrapped(printable(`${idOf(job.document) ?? whereIs(job, undefined)}: ${error.message}`), 0, screen);
    const lines = [heading, ...(error.nearest ? showMiss(error.nearest, screen) : [])];
    const complaint = error.proved && job.number > 1 ? "" : `${lines.join("\n").trimEnd()}\n`;
    return { status: error.proved ? NOT_SOUND : TIMED_OUT, output: "", complaint };
  }
}
