import type { Picture } from "../draw/picture.ts";
import { rulesKey } from "../formats/genre-file.ts";
import { bulleted, type Passage, plainPassage } from "../notation/passage.ts";
import type { Board } from "../puzzle/board.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { rulesOf } from "../puzzle/rule-sentences.ts";

/** A sign beside a genre in the contents. */
export interface Mark {
  readonly sign: string;
  readonly meaning: Passage;
}

export interface Item {
  readonly puzzle: Puzzle;
  /** Its file and line, for messages. */
  readonly place: string;
  /** The line of the collection file that names it. */
  readonly line: number;
  readonly caption: Passage;
}

export interface ProvenItem extends Item {
  readonly solution: Board;
  /** The hidden rule as a sentence, where the genre has one. */
  readonly restriction?: string;
}

export const LABELS = ["right", "wrong"] as const;
export type Label = (typeof LABELS)[number];

export const titleOf = (label: Label | undefined): string =>
  label ? { right: "✓ Right", wrong: "✗ Wrong" }[label] : "Illustration";

/** Its marks are its puzzle's `solution` or `progress`. */
export interface Illustration extends Item {
  readonly label?: Label;
  /** The rules that the label is about, if not all. */
  readonly rules?: readonly Rule[];
}

export interface DrawnIllustration extends Illustration {
  readonly picture: Picture;
  /** What is ruled out is drawn too. */
  readonly isPartial: boolean;
}

/** What a collection has for one genre. */
export interface Chapter<Posed = Item, Shown = Illustration> {
  readonly number: number;
  readonly title: string;
  readonly genre: Genre;
  /** Absent for a genre of the author's own that names none. */
  readonly inventor?: string;
  readonly date?: string;
  readonly signs: readonly string[];
  /** With the links. */
  readonly commentary: Passage;
  /** The rules in the author's words. */
  readonly wording?: Passage;
  readonly illustrations: readonly Shown[];
  readonly example?: Posed;
  readonly puzzles: readonly Posed[];
}

export interface Front {
  readonly title: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly version?: string;
  readonly introduction: Passage;
  readonly marks: readonly Mark[];
}

export interface Collection<Part = Chapter> extends Front {
  readonly picture?: { readonly path: string; readonly line: number };
  readonly chapters: readonly Part[];
  readonly warnings: readonly string[];
}

export type ProvenChapter = Chapter<ProvenItem, DrawnIllustration>;
/** Each puzzle and example has one solution, and the checker agrees with each label. */
export type ProvenCollection = Collection<ProvenChapter>;

export const headingOf = ({ number, title }: Pick<Chapter, "number" | "title">): string => `${number}. ${title}`;

export const sharesRules = ({ genre }: Chapter, puzzle: Puzzle): boolean => rulesKey(puzzle.genre) === rulesKey(genre);

/** The author's wording, or else the genre's own. */
export function rulesPassage(chapter: Chapter): Passage {
  const { genre, example, puzzles, wording } = chapter;
  const shown = [...puzzles, ...(example ? [example] : [])].map(({ puzzle }) => puzzle);
  const alike = shown.filter((puzzle) => sharesRules(chapter, puzzle));
  return wording ?? bulleted([...rulesOf(genre, alike), ...(genre.readings ?? [])].map(plainPassage));
}

/** An item's caption, and how its rules differ from those of its chapter. */
export function remarksOn({ genre }: Chapter, { puzzle, caption }: Item): Passage {
  const [usual, own] = [rulesOf(genre), rulesOf(puzzle.genre)];
  const listed = (title: string, sentences: readonly string[]): Passage =>
    sentences.length > 0
      ? [{ kind: "paragraph", spans: [{ text: title, bold: true }] }, ...bulleted(sentences.map(plainPassage))]
      : [];
  return [
    ...caption,
    ...listed(
      "Here this also holds:",
      own.filter((sentence) => !usual.includes(sentence)),
    ),
    ...listed(
      "Here this does not apply:",
      usual.filter((sentence) => !own.includes(sentence)),
    ),
  ];
}
