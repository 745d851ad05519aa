import { pictureOf } from "../draw/picture.ts";
import { cluesOf } from "../formats/write.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { rulesOf } from "../puzzle/rule-sentences.ts";
import { waysToShelve } from "./cards.ts";
import { type Composition, withContents } from "./contents.ts";
import { type Chapter, chaptersByGenre, type Edition, notesOf } from "./edition.ts";
import { type Block, onFewestPages, onNewPage, starting, together } from "./flow.ts";
import {
  background,
  exampleOf,
  exampleShelves,
  genreHeading,
  keyRule,
  pointsOf,
  rules,
  solvedExample,
} from "./genre-parts.ts";
import { keyFormats, testInformation } from "./information.ts";
import { heading, paragraphs, subheading } from "./prose.ts";
import { creditOf, LEAST_TO_WRITE, marked } from "./puzzle-cards.ts";
import type { Typesetter } from "./typesetter.ts";

const PRACTICE_CELLS = [28, 25, 22, 20, 18];
const SECRET = "Its rules are told in the puzzle booklet.";
const SUMMARY_SIZES = [9.5, 9, 8.5, 8];

/** This booklet is public. Of a contest's puzzles it reads only the rules and the points. */
export async function instructions(setter: Typesetter, edition: Edition, seconds: number): Promise<Composition> {
  const chapters = chaptersByGenre(edition);
  const body = together(keyFormats(setter, chapters));
  for (const [i, chapter] of chapters.entries()) {
    const blocks = await genrePage(setter, edition, chapter, seconds);
    body.push(...(i === 0 ? onNewPage(blocks) : together(blocks)));
  }
  body.push(...onNewPage(summary(setter, edition, chapters)));
  return withContents(setter, chapters, body, testInformation(setter, edition));
}

async function genrePage(setter: Typesetter, edition: Edition, chapter: Chapter, seconds: number): Promise<Block[]> {
  const { genre, entries } = chapter;
  const story = background(setter, edition, genre);
  if (notesOf(edition, genre).isSecret)
    return [...genreHeading(setter, chapter), ...paragraphs(setter, SECRET), ...keyRule(setter, genre), ...story];
  const warnings: string[] = [];
  const unlessSecret = (puzzle: Puzzle | undefined, role: string): Puzzle | undefined => {
    const twin = puzzle && edition.terms && entries.find((entry) => cluesOf(entry.puzzle) === cluesOf(puzzle));
    if (!twin) return puzzle;
    warnings.push(
      `The ${role} of ${genre.name} is also puzzle ${twin.number}, so the instruction booklet leaves it out. Name another under "genres" in the contest file.`,
    );
    return undefined;
  };
  const example = unlessSecret(exampleOf(edition, genre), "example");
  const practice = unlessSecret(notesOf(edition, genre).practice, "practice puzzle");
  const blocks = [
    ...starting(genreHeading(setter, chapter), { warnings }),
    ...rules(setter, genre),
    ...keyRule(setter, genre),
    ...(example ? exampleShelves(setter, await solvedExample(example, seconds), true) : []),
    ...(story.length > 0 ? [subheading(setter, "Background"), ...story] : []),
  ];
  if (!practice) return blocks;
  const picture = pictureOf(marked(practice));
  const card = { title: "Practice puzzle", byline: creditOf(practice), picture, leastCell: LEAST_TO_WRITE };
  const ways = waysToShelve(setter, [card], PRACTICE_CELLS).map((shelves) => [...blocks, ...shelves]);
  return onFewestPages(ways, setter);
}

function summary(setter: Typesetter, edition: Edition, chapters: readonly Chapter[]): Block[] {
  const head = heading(setter, { title: "Summary of the rules" });
  const ways = SUMMARY_SIZES.map((size) => [
    head,
    ...chapters.flatMap((chapter) => {
      const name = [chapter.bookmark.title, pointsOf(chapter)].filter(Boolean).join(" · ");
      return together([
        { scene: setter.text(name, { size, bold: true, most: 3 }), above: 0.7 * size, keepWithNext: true },
        ...starting(
          paragraphs(setter, notesOf(edition, chapter.genre).isSecret ? SECRET : rulesOf(chapter.genre).join(" "), {
            size,
          }),
          { above: 0 },
        ),
      ]);
    }),
  ]);
  return onFewestPages(ways, setter);
}
