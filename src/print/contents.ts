import { type Chapter, numbersOf, sumOf, totalOf } from "./edition.ts";
import { type Block, type Bookmark, together } from "./flow.ts";
import { type Column, heading, type Row, table } from "./prose.ts";
import type { Typesetter } from "./typesetter.ts";

/** A longer table may as well start on the first page. */
const MOST_KEPT_TOGETHER = 20;

/** What a table of contents needs to know of the booklet around it. */
export interface Listing {
  pageOf(bookmark: Bookmark): number;
  /** Above and below each line. */
  readonly padding: number;
}

/** A booklet's blocks. They are asked for more than once, since page numbers are known only once they are on pages. */
export type Composition = (listing: Listing) => Block[];

/** `body` after the contents, which for a contest are its points table and follow `information`. */
export function withContents(
  setter: Typesetter,
  chapters: readonly Chapter[],
  body: readonly Block[],
  information: readonly Block[] = [],
): Composition {
  const title = heading(setter, { title: information.length > 0 ? "Points table" : "Contents" });
  return (listing) => {
    const listed = [title, ...contents(setter, chapters, listing)];
    return [
      ...information,
      ...(information.length > 0 && chapters.length <= MOST_KEPT_TOGETHER ? together(listed) : listed),
      ...body,
    ];
  };
}

/** A line for each chapter, which links to it. */
function contents(setter: Typesetter, chapters: readonly Chapter[], { pageOf, padding }: Listing): Block[] {
  const all = chapters.flatMap(({ entries }) => entries);
  const ifScored = <Item>(...items: Item[]): Item[] => (sumOf(all) ? items : []);
  const columns: Column[] = [
    { title: "Genre" },
    { title: "Puzzles", width: 70 },
    ...ifScored({ title: "Points", width: 135 }, { title: "Total", width: 60 }),
    { title: "Page", width: 55 },
  ];
  const rows = chapters.map(
    ({ entries, bookmark }): Row => ({
      cells: [
        bookmark.title,
        numbersOf(entries),
        ...ifScored(sumOf(entries), `${totalOf(entries)}`),
        `${pageOf(bookmark)}`,
      ],
      link: bookmark,
    }),
  );
  const total = { cells: ["In all", `${all.length}`, "", `${totalOf(all)}`, ""], strong: true };
  return table(setter, columns, [...rows, ...ifScored(total)], padding);
}
