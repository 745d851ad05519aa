import { Budget, type Task } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { DEFAULT_SECONDS } from "../solve/defaults.ts";
import { rightAnswer, type Unsound } from "../solve/right-answer.ts";
import { run } from "../solve/run.ts";
import { orElse } from "../solve/session.ts";
import type { Collection, DrawnIllustration, Item, ProvenChapter, ProvenCollection, ProvenItem } from "./collection.ts";
import { drawn } from "./illustration.ts";

export interface Fault {
  /** It starts with the place. */
  readonly message: string;
  /** Absent for bad input. */
  readonly verdict?: Unsound;
}

class NotSound extends Error {
  constructor(
    readonly verdict: Unsound,
    message: string,
  ) {
    super(message);
  }
}

/** Gives all the faults, or if there is none the collection. Each puzzle has `seconds` to itself. */
export async function proveCollection(
  collection: Collection,
  seconds: number,
  onPuzzle?: () => void,
): Promise<{ proven?: ProvenCollection; faults: Fault[] }> {
  const faults: Fault[] = [];
  const attempt = async <Result>(name: string, { place }: Item, task: Task<Result>): Promise<Result[]> => {
    try {
      return [await run(orElse(task, outOfTime))];
    } catch (error) {
      if (!(error instanceof NotSound || error instanceof InputError)) throw error;
      const verdict = error instanceof NotSound ? error.verdict : undefined;
      faults.push({ message: `${place}: ${name}: ${error.message}`, verdict });
      return [];
    }
  };
  // A short limit is meant for the hard puzzles, and must not cost the collection its examples.
  const ample = (): Budget => new Budget(1000 * Math.max(seconds, DEFAULT_SECONDS));
  const chapters: ProvenChapter[] = [];
  for (const chapter of collection.chapters) {
    const { title, example: posed } = chapter;
    const illustrations: DrawnIllustration[] = [];
    const puzzles: ProvenItem[] = [];
    for (const [i, item] of chapter.illustrations.entries())
      illustrations.push(...(await attempt(`Illustration ${i + 1} of ${title}`, item, drawn(item, ample()))));
    const [example] = posed ? await attempt(`The example of ${title}`, posed, proved(posed, ample())) : [];
    for (const [i, item] of chapter.puzzles.entries()) {
      puzzles.push(...(await attempt(`Puzzle ${i + 1} of ${title}`, item, proved(item, new Budget(1000 * seconds)))));
      onPuzzle?.();
    }
    chapters.push({ ...chapter, illustrations, example, puzzles });
  }
  return { proven: faults.length === 0 ? { ...collection, chapters } : undefined, faults };
}

function outOfTime(): never {
  throw new NotSound("timeout", "Time ran out before it was judged. Allow more with --timeout.");
}

function* proved(item: Item, budget: Budget): Task<ProvenItem> {
  const { puzzle } = item;
  const answer = yield* rightAnswer(puzzle, budget);
  if (answer.verdict !== "unique") throw new NotSound(answer.verdict, answer.reason);
  const [solution] = answer.solutions;
  // Solvers are not told a hidden rule, and must come to the same solution without it.
  const secret = puzzle.genre.keys?.find((key) => key.isSecret?.(puzzle) && puzzle.get(key) !== undefined);
  const seen = secret && (yield* rightAnswer(puzzle.with(secret, undefined).attach({ solution }), budget));
  if (seen && seen.verdict !== "unique")
    throw new NotSound(seen.verdict, `Solvers do not see its "${secret.keys[0]}". ${seen.reason}`);
  return { ...item, puzzle: puzzle.attach({ key: undefined }), solution, restriction: answer.restriction?.sentence };
}
