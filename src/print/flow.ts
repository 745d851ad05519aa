import { type Group, moved, type Scene } from "../draw/scene.ts";
import type { Size } from "./typesetter.ts";

/** An entry of the PDF's outline, which is also a place that a link can lead to. */
export interface Bookmark {
  readonly title: string;
  /** It belongs under the last one that is not nested. */
  readonly nested?: boolean;
}

/** A strip of the page that is never split. */
export interface Block {
  readonly scene: Scene;
  /** The gap before it, unless it comes first on its page. */
  readonly above?: number;
  readonly keepWithNext?: boolean;
  /** It starts a new page unless this much height is left. */
  readonly needs?: number;
  readonly bookmarks?: readonly Bookmark[];
  readonly link?: Bookmark;
  readonly warnings?: readonly string[];
}

/** Blocks, each with how far down it starts. */
export type Page = readonly { readonly block: Block; readonly y: number }[];

const heightOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, { scene, above = 0 }, i) => sum + scene.height + (i > 0 ? above : 0), 0);

/** The blocks, with a change to the first. */
export const starting = ([first, ...rest]: readonly Block[], change: Partial<Block>): Block[] =>
  first ? [{ ...first, ...change }, ...rest] : [];

export const onNewPage = (blocks: readonly Block[]): Block[] => starting(blocks, { needs: Number.POSITIVE_INFINITY });

/** They start a new page unless all fit on this one. */
export const together = (blocks: readonly Block[]): Block[] => starting(blocks, { needs: heightOf(blocks) });

export function paginate(blocks: readonly Block[], { height }: Size): Page[] {
  const pages: Page[number][][] = [];
  let bottom = 0;
  for (const [i, block] of blocks.entries()) {
    let last = i;
    while (blocks[last].keepWithNext && last + 1 < blocks.length) last++;
    const kept = heightOf(blocks.slice(i, last + 1));
    // What no page could hold has to be split somewhere.
    const needs = Math.max(block.needs ?? 0, kept <= height ? kept : block.scene.height);
    const below = bottom + (block.above ?? 0);
    const fits = pages.length > 0 && below + needs <= height + 0.01;
    if (!fits) pages.push([]);
    const y = fits ? below : 0;
    pages[pages.length - 1].push({ block, y });
    bottom = y + block.scene.height;
  }
  return pages;
}

/** Of several ways to set one thing, the first that takes the fewest pages. */
export function onFewestPages(ways: readonly Block[][], area: Size): Block[] {
  const counts = ways.map((blocks) => paginate(blocks, area).length);
  return ways[counts.indexOf(Math.min(...counts))];
}

/** The page that each bookmark is on, from 1. */
export const pageNumbers = (pages: readonly Page[]): Map<Bookmark, number> =>
  new Map(
    pages.flatMap((page, i) => page.flatMap(({ block }) => (block.bookmarks ?? []).map((mark) => [mark, i + 1]))),
  );

export const groupsOf = (page: Page, left: number, top: number): Group[] =>
  page.flatMap(({ block, y }) => moved(block.scene, left, top + y));
