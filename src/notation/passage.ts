// Formatted text as plain data. Paper and screen both draw it from this, so no user's text is ever taken for HTML.

/** Text of one look. A line end in it breaks the line. */
export interface Span {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly code?: boolean;
  /** The address that it leads to. */
  readonly link?: string;
}

export type Piece =
  | { readonly kind: "paragraph" | "heading" | "code"; readonly spans: readonly Span[] }
  /** A numbered list has the number of its first item. */
  | { readonly kind: "list"; readonly start?: number; readonly items: readonly Passage[] }
  | { readonly kind: "quote"; readonly passage: Passage }
  | { readonly kind: "rule" };

export type Passage = readonly Piece[];

/** No character has a meaning, and each line end starts a paragraph. */
export const plainPassage = (text: string): Passage =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => ({ kind: "paragraph", spans: [{ text: line }] }));

export const bulleted = (items: readonly Passage[]): Passage => (items.length > 0 ? [{ kind: "list", items }] : []);
