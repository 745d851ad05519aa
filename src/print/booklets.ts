import { printable } from "../base/words.ts";
import type { ProvenContest } from "../contest/contest.ts";
import { moved } from "../draw/scene.ts";
import { DEFAULT_SECONDS } from "../solve/defaults.ts";
import type { Composition } from "./contents.ts";
import type { Edition } from "./edition.ts";
import { type Bookmark, groupsOf, type Page, pageNumbers, paginate } from "./flow.ts";
import { Fonts } from "./fonts.ts";
import { instructions } from "./instructions.ts";
import type { Kind, Paper } from "./kinds.ts";
import { passage } from "./passages.ts";
import { type PrintedPage, pdfOf } from "./pdf.ts";
import { leftAndRight, masthead } from "./prose.ts";
import { collection, puzzleBooklet, solutionBooklet } from "./puzzle-pages.ts";
import { type Size, SMALL, Typesetter } from "./typesetter.ts";

export interface BookletOptions {
  readonly paper: Paper;
  readonly password?: string;
  /** Paths of fonts for the characters that ours lacks. */
  readonly fonts?: readonly string[];
  /** The time allowed for solving each example. */
  readonly seconds?: number;
}

export interface Booklet {
  readonly pdf: Buffer;
  readonly pages: number;
  readonly warnings: string[];
}

const SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
const MARGIN = { side: 46, top: 44, bottom: 58 };
const FOOTER_DROP = 16;
const CONTENTS_PADDINGS = [2.6, 1.6, 0.6, 0];

type Composer = (setter: Typesetter, edition: Edition, seconds: number) => Composition | Promise<Composition>;

const DESIGNS: Readonly<Record<Kind, { name: string; compose: Composer; introduced?: boolean }>> = {
  instructions: { name: "Instruction booklet", compose: instructions, introduced: true },
  puzzles: { name: "Puzzle booklet", compose: puzzleBooklet },
  solutions: { name: "Solution booklet", compose: solutionBooklet },
  collection: { name: "Collection", compose: collection, introduced: true },
};

export const nameOf = (kind: Kind): string => DESIGNS[kind].name;

/** With a password, it is encrypted with AES-256. */
export async function booklet(kind: Kind, edition: Edition, options: BookletOptions): Promise<Booklet> {
  const { title, author, introduction } = edition;
  const [{ name, compose, introduced }, setter] = [DESIGNS[kind], typesetterFor(options)];
  const opening = [...masthead(setter, name, title, author), ...passage(setter, introduced ? introduction : undefined)];
  const composition = await compose(setter, edition, options.seconds ?? DEFAULT_SECONDS);
  const binding = { ...options, title: `${printable(title)} · ${name}`, author };
  return bound(setter, (listing) => [...opening, ...composition(listing)], binding);
}

export function typesetterFor({ paper, fonts = [] }: BookletOptions): Typesetter {
  const { width, height } = SIZES[paper];
  return new Typesetter(new Fonts(fonts), {
    width: width - 2 * MARGIN.side,
    height: height - MARGIN.top - MARGIN.bottom,
  });
}

interface Imprint extends BookletOptions {
  readonly title: string;
  readonly author?: string;
  /** The first page gets no footer. */
  readonly hasCover?: boolean;
}

/** Puts blocks on numbered pages, and those in a PDF. */
export async function bound(setter: Typesetter, composition: Composition, imprint: Imprint): Promise<Booklet> {
  const { paper, title, author, password } = imprint;
  const pages = pagesOf(setter, composition);
  const pdf = await pdfOf(sheetsOf(setter, pages, imprint), setter.fonts, {
    size: SIZES[paper],
    title,
    author,
    password,
  });
  const warnings = pages.flat().flatMap(({ block }) => block.warnings ?? []);
  return { pdf, pages: pages.length, warnings: [...new Set(warnings), ...setter.fonts.warnings()] };
}

/** Only the puzzle booklet takes the password, so one set of options serves all three. */
export function contestBooklet(
  kind: Exclude<Kind, "collection">,
  contest: ProvenContest,
  options: BookletOptions,
): Promise<Booklet> {
  const password = kind === "puzzles" ? options.password : undefined;
  return booklet(kind, { ...contest, terms: contest }, { ...options, password });
}

/** The contents are set closer if they then end on an earlier page. */
function pagesOf(area: Size, composition: Composition): Page[] {
  const drafts = CONTENTS_PADDINGS.map((padding) => paginate(composition({ pageOf: () => 0, padding }), area));
  const ends = drafts.map((pages) => pages.findLastIndex((page) => page.some(({ block }) => block.link)));
  const best = ends.indexOf(Math.min(...ends));
  const numbers = pageNumbers(drafts[best]);
  const pageOf = (bookmark: Bookmark): number => numbers.get(bookmark) ?? 0;
  return paginate(composition({ pageOf, padding: CONTENTS_PADDINGS[best] }), area);
}

function sheetsOf(setter: Typesetter, pages: readonly Page[], { title, hasCover }: Imprint): PrintedPage[] {
  const numbers = pageNumbers(pages);
  let chapter = "";
  return pages.map((page, i) => {
    const bookmarks = page.flatMap(({ block }) => block.bookmarks ?? []);
    // A page that carries on from the one before says with what.
    const carriesOn = i > 0 && !page[0].block.bookmarks?.some(({ nested }) => !nested);
    const place = `${carriesOn && chapter ? `${chapter} · ` : ""}Page ${i + 1} of ${pages.length}`;
    chapter = bookmarks.findLast(({ nested }) => !nested)?.title ?? chapter;
    const footer = leftAndRight(setter, [title, { ...SMALL, most: 1 }], [place, { ...SMALL, most: 2 }], setter.width);
    const links = page.flatMap(({ block: { link, scene }, y }) => {
      const target = link && numbers.get(link);
      return target
        ? { x: MARGIN.side, y: MARGIN.top + y, width: scene.width, height: scene.height, page: target }
        : [];
    });
    const below = MARGIN.top + setter.height + FOOTER_DROP;
    return {
      groups: [
        ...groupsOf(page, MARGIN.side, MARGIN.top),
        ...(hasCover && i === 0 ? [] : moved(footer, MARGIN.side, below)),
      ],
      bookmarks,
      links,
    };
  });
}
