import { type Chapter, numbersOf, sumOf, totalOf } from "./edition.ts";
import type { Block, Bookmark } from "./flow.ts";
import { type Column, type Row, table } from "./prose.ts";
import type { Typesetter } from "./typesetter.ts";

export type PageOf = (bookmark: Bookmark) => number;

/** A booklet's blocks. They are asked for twice, since page numbers are known only once they are on pages. */
export type Composition = (pageOf: PageOf) => Block[];

/** A line for each chapter, which links to it. With points it is the points table too. */
export function contents(setter: Typesetter, chapters: readonly Chapter[], pageOf: PageOf): Block[] {
  const all = chapters.flatMap(({ entries }) => entries);
  const ifScored = <Item>(...items: Item[]): Item[] => (sumOf(all) ? items : []);
  const columns: Column[] = [
    { title: "Genre" },
    { title: "Puzzles", width: 70 },
    ...ifScored({ title: "Points", width: 135 }, { title: "Total", width: 60 }),
    { title: "Page", width: 55 },
  ];
  const rows = chapters.map(
    ({ genre, entries, bookmark }): Row => ({
      cells: [
        genre.name,
        numbersOf(entries),
        ...ifScored(sumOf(entries), `${totalOf(entries)}`),
        `${pageOf(bookmark)}`,
      ],
      link: bookmark,
    }),
  );
  const total = { cells: ["In all", `${all.length}`, "", `${totalOf(all)}`, ""], strong: true };
  return table(setter, columns, [...rows, ...ifScored(total)]);
}
