import { InputError } from "../base/errors.ts";
import { cluesOf } from "../formats/write.ts";
import { finishedAnswer } from "../solve/check.ts";
import type { ReadChapter } from "./chapter-file.ts";
import type { Collection, Item } from "./collection.ts";

/** No example or illustration may show the solution of a puzzle. */
export function withoutGiveaways(read: readonly ReadChapter[]): Pick<Collection, "chapters" | "warnings"> {
  const warnings: string[] = [];
  const names = new Map<string, string>();
  for (const { title, puzzles } of read) {
    for (const [i, { puzzle, place }] of puzzles.entries()) {
      const [name, earlier] = [`puzzle ${i + 1} of ${title}`, names.get(cluesOf(puzzle))];
      if (earlier) warnings.push(`${place}: The same puzzle is both ${earlier} and ${name}.`);
      else names.set(cluesOf(puzzle), name);
    }
  }
  const twinOf = (item: Item | undefined): string | undefined => item && names.get(cluesOf(item.puzzle));
  const chapters = read.map(({ hasStockExample, ...chapter }) => {
    const { title, example, illustrations } = chapter;
    const shown = [
      ...illustrations.filter((item) => twinOf(item) && isSolved(item)),
      hasStockExample ? undefined : example,
    ];
    const giveaway = shown.find(twinOf);
    if (giveaway)
      throw new InputError(`This would show the solution of ${twinOf(giveaway)}. Use another grid.`, giveaway.line);
    if (!twinOf(example)) return chapter;
    warnings.push(`The genre's own example is also ${twinOf(example)}, so ${title} has none. Give it an "example".`);
    return { ...chapter, example: undefined };
  });
  return { chapters, warnings };
}

function isSolved({ puzzle }: Item): boolean {
  const board = puzzle.attached.solution ?? puzzle.attached.progress;
  return board !== undefined && finishedAnswer(puzzle, board) !== undefined;
}
