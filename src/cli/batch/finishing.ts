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
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { run } from "../../solve/run.ts";
import { draw } from "../present/results.ts";
import { type Screen, wrapped } from "../present/screen.ts";
import { NOT_SOUND, SUCCESS, TIMED_OUT } from "../status.ts";
import { printed } from "./generation.ts";
import { failure, type Input, type JobResult, type Order, puzzleOf, whereIs } from "./job.ts";

/** A draft to finish. It is plain data, so threads can pass it. */
export interface DraftJob extends Input {
  readonly wishes: Wishes;
  /** In how many ways. */
  readonly count: number;
}

const nameOf = (job: DraftJob): string => printable(idOf(job.document) ?? whereIs(job, undefined));

function showMiss({ puzzle, text, at }: NearMiss, screen: Screen): string[] {
  const picture = draw(screen, [pictureOf(puzzle, puzzle.attached.solution, [{ at: readPlace(puzzle.grid, at) }])]);
  return text
    ? [wrapped(`The nearest miss: ${text}`, 0, screen), picture, `---\n${yamlOf(fileOf(puzzle))}`]
    : [picture];
}

function complaintOf(error: Unfinished, job: DraftJob, screen: Screen): Omit<JobResult, "output"> {
  const lines = [
    wrapped(`${nameOf(job)}: ${error.message}`, 0, screen),
    ...(error.nearest ? showMiss(error.nearest, screen) : []),
  ];
  return { status: error.proved ? NOT_SOUND : TIMED_OUT, complaint: `${lines.join("\n").trimEnd()}\n` };
}

/** Only finished puzzles go to standard output, so that a file of them never holds a near miss. */
export async function runDraft(order: Order, job: DraftJob, genres: readonly Genre[]): Promise<JobResult> {
  const puzzles: Puzzle[] = [];
  const result = (end: Omit<JobResult, "output">): JobResult => ({
    ...end,
    output: puzzles.map((puzzle) => printed(puzzle, order.json).output).join(""),
  });
  try {
    const draft = puzzleOf(job, genres, { isDraft: true, mayLackAreas: true });
    while (puzzles.length < job.count) {
      const puzzle = await run(finishDraft(draft, job.wishes, new Budget(1000 * order.seconds), puzzles));
      if (!puzzle) break;
      puzzles.push(puzzle);
    }
  } catch (error) {
    if (!(error instanceof Unfinished)) return result(failure(order, job, error));
    // Standard error may go elsewhere than the terminal that the colours were chosen for.
    return result(complaintOf(error, job, { ...order.screen, colour: false }));
  }
  const complaint = `${nameOf(job)}: Only ${counted(puzzles.length, "way")} to finish it turned up. It may have no other.\n`;
  return result(puzzles.length < job.count ? { status: NOT_SOUND, complaint } : { status: SUCCESS });
}
