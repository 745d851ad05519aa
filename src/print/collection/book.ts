import { headingOf, type ProvenCollection } from "../../collection/collection.ts";
import { type Booklet, type BookletOptions, bound, typesetterFor } from "../booklets.ts";
import { onNewPage } from "../flow.ts";
import { heading, masthead } from "../prose.ts";
import { chapterBlocks, solutionBlocks } from "./chapters.ts";
import type { CoverPicture } from "./cover-picture.ts";
import { cover, frontMatter } from "./front.ts";

export interface BookOptions extends BookletOptions {
  readonly picture?: CoverPicture;
  /** Put the solutions at the back. */
  readonly withSolutions?: boolean;
  /** The address of the player that QR codes lead to. Without one there are none. */
  readonly player?: string;
}

export function collectionBook(collection: ProvenCollection, options: BookOptions): Promise<Booklet> {
  const { title, author, chapters } = collection;
  const setter = typesetterFor(options);
  const parts = chapters.map((chapter) => ({ chapter, bookmark: { title: headingOf(chapter) } }));
  const back = options.withSolutions ? [{ bookmark: { title: "Solutions" } }] : [];
  const front = cover(setter, collection, options.picture);
  const body = [
    ...parts.flatMap(({ chapter, bookmark }) => chapterBlocks(setter, chapter, bookmark, options.player)),
    ...back.flatMap(({ bookmark }) => onNewPage([heading(setter, bookmark), ...solutionBlocks(setter, chapters)])),
  ];
  return bound(
    setter,
    (listing) => [front, ...frontMatter(setter, collection, [...parts, ...back], listing), ...body],
    { ...options, title, author, hasCover: true },
  );
}

/** The solutions alone. */
export function solutionBook({ title, author, chapters }: ProvenCollection, options: BookletOptions): Promise<Booklet> {
  const setter = typesetterFor(options);
  const opening = [...masthead(setter, "Solution booklet", title, author), heading(setter, { title: "Solutions" })];
  const blocks = [...opening, ...solutionBlocks(setter, chapters)];
  return bound(setter, () => blocks, { ...options, title: `${title} · Solution booklet`, author });
}
