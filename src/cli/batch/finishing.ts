import { Budget } from "../../base/budget.ts";
import { counted, printable } from "../../base/words.ts";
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
import { NOT_SOUND, SUCCESS, TIMED_OUT } from "../status.ts";
import { printed } from "./generation.ts";
import { type Input, type JobResult, type Order, puzzleOf, troubleOf, whereIs } from "./job.ts";

/** A draft to finish. It is plain data, so threads can pass it. */
export interface DraftJob extends Input {
  readonly wishes: Wishes;
  /** In how many ways. */
  readonly count: number;
}

/** After so many puzzles in a row that were printed already, no new one is expected. */
const MOST_REPEATS = 8;

const nameOf = (job: DraftJob): string => printable(idOf(job.document) ?? whereIs(job, undefined));

function showMiss({ puzzle, text, at }: NearMiss, screen: Screen): string[] {
  const picture = draw(screen, [pictureOf(puzzle, puzzle.attached.solution, [{ at: readPlace(puzzle.grid, at) }])]);
  return text
    ? [wrapped(`The nearest miss: ${text}`, 0, screen), picture, `---\n${yamlOf(fileOf(puzzle))}`]
    : [picture];
}

function complaintOf(error: unknown, job: DraftJob, screen: Screen): Omit<JobResult, "output"> {
  if (!(error instanceof Unfinished)) {
    const { status, cause } = troubleOf(error);
    return { status, complaint: `${printable(`${whereIs(job, error)}: ${cause}`)}\n` };
  }
  const lines = [
    wrapped(`${nameOf(job)}: ${error.message}`, 0, screen),
    ...(error.nearest ? showMiss(error.nearest, screen) : []),
  ];
  return { status: error.proved ? NOT_SOUND : TIMED_OUT, complaint: `${lines.join("\n").trimEnd()}\n` };
}

/** Only finished puzzles go to standard output, so that a file of them never holds a near miss. */
export async function runDraft(order: Order, job: DraftJob, genres: readonly Genre[]): Promise<JobResult> {
  const files = new Map<string | undefined, string>();
  const result = (end: Omit<JobResult, "output">): JobResult => ({ ...end, output: [...files.values()].join("") });
  try {
    const draft = puzzleOf(job, genres, { isDraft: true });
    for (let [number, repeats] = [1, 0]; files.size < job.count && repeats < MOST_REPEATS; number++) {
      const puzzle = await run(finishDraft(draft, job.wishes, number, new Budget(1000 * order.seconds)));
      const { fingerprint, output } = printed(puzzle, order.json);
      repeats = files.has(fingerprint) ? repeats + 1 : 0;
      if (repeats === 0) files.set(fingerprint, output);
    }
  } catch (error) {
    // Standard error may go elsewhere than the terminal that the colours were chosen for.
    return result(complaintOf(error, job, { ...order.screen, colour: false }));
  }
  const complaint = `${nameOf(job)}: Only ${counted(files.size, "way")} to finish it turned up. It may have no other.\n`;
  return result(files.size < job.count ? { status: NOT_SOUND, complaint } : { status: SUCCESS });
}
