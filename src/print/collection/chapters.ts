import {
  type DrawnIllustration,
  headingOf,
  type ProvenChapter,
  type ProvenItem,
  remarksOn,
  rulesPassage,
  sharesRules,
  titleOf,
} from "../../collection/collection.ts";
import { forSolvers } from "../../collection/site-data.ts";
import { pictureOf } from "../../draw/picture.ts";
import { payloadOf } from "../../formats/link.ts";
import { type Card, onFewestShelves } from "../cards.ts";
import { type Block, type Bookmark, starting } from "../flow.ts";
import { EXAMPLE_CELLS, inventorLine } from "../genre-parts.ts";
import { passage } from "../passages.ts";
import { heading, subheading } from "../prose.ts";
import { creditOf, type Head, headOf, LEAST_TO_READ, LEAST_TO_WRITE, solutionCards } from "../puzzle-cards.ts";
import { COLLECTION_CELLS, chapterPages, SOLUTION_CELLS } from "../puzzle-pages.ts";
import type { Typesetter } from "../typesetter.ts";
import { LONGEST_IN_A_CODE, qrCode } from "./qr-code.ts";

/** With the address of a `player`, each puzzle gets a QR code that opens it there. */
export function chapterBlocks(
  setter: Typesetter,
  chapter: ProvenChapter,
  bookmark: Bookmark,
  player?: string,
): Block[] {
  const { example, illustrations } = chapter;
  const warnings: string[] = [];
  const cards = chapter.puzzles.map((item, i): Card => {
    const link = player && `${player}#/play/${payloadOf(forSolvers(item.puzzle))}`;
    const fits = link && link.length <= LONGEST_IN_A_CODE;
    if (link && !fits)
      warnings.push(
        `${item.place}: Puzzle ${i + 1} of ${chapter.title} is printed without a QR code. Its link has ${link.length} characters, and a code that phones can read holds ${LONGEST_IN_A_CODE}.`,
      );
    return {
      ...headIn(chapter, item, i),
      picture: pictureOf(item.puzzle),
      caption: remarksOn(chapter, item),
      code: fits ? qrCode(link) : undefined,
      leastCell: LEAST_TO_WRITE,
    };
  });
  const shelves = (shown: Card[]): Block[] => onFewestShelves(setter, shown, EXAMPLE_CELLS);
  const opening = [
    heading(setter, bookmark, chapter.date),
    ...(chapter.inventor ? [inventorLine(setter, chapter.inventor)] : []),
    ...passage(setter, chapter.commentary),
    subheading(setter, "Rules"),
    ...passage(setter, rulesPassage(chapter)),
    ...shelves(illustrations.map((illustration) => illustrationCard(chapter, illustration))),
    ...shelves(example ? exampleCards(chapter, example) : []),
    subheading(setter, "Puzzles"),
  ];
  return chapterPages(setter, starting(opening, { warnings }), cards, COLLECTION_CELLS);
}

function headIn(chapter: ProvenChapter, { puzzle }: ProvenItem, index: number): Head {
  return {
    ...headOf({ number: index + 1, puzzle }),
    aside: sharesRules(chapter, puzzle) ? undefined : puzzle.genre.name,
    fullName: `Puzzle ${index + 1} of ${chapter.title}`,
  };
}

const illustrationCard = (chapter: ProvenChapter, item: DrawnIllustration): Card => ({
  title: titleOf(item.label),
  picture: item.picture,
  isPartial: item.isPartial,
  caption: remarksOn(chapter, item),
  leastCell: LEAST_TO_READ,
});

const exampleCards = (chapter: ProvenChapter, example: ProvenItem): Card[] => [
  {
    title: "Example",
    byline: creditOf(example.puzzle),
    picture: pictureOf(example.puzzle),
    caption: remarksOn(chapter, example),
    leastCell: LEAST_TO_READ,
  },
  ...solutionCards(example, { title: "Solution" }),
];

export const solutionBlocks = (setter: Typesetter, chapters: readonly ProvenChapter[]): Block[] =>
  chapters.flatMap((chapter) => {
    const cards = chapter.puzzles.flatMap((item, i) =>
      solutionCards(item, { ...headIn(chapter, item, i), byline: undefined, bookmark: undefined }),
    );
    const title = headingOf(chapter);
    return [
      { ...subheading(setter, title), bookmarks: [{ title, nested: true }] },
      ...onFewestShelves(setter, cards, SOLUTION_CELLS),
    ];
  });
