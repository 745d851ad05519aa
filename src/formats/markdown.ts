import MarkdownIt, { type Token } from "markdown-it";
import { asText, type Field, type MappingField, required, type TextField } from "../notation/field.ts";
import type { Passage, Piece, Span } from "../notation/passage.ts";
import { proseAt, wholeText } from "../notation/prose.ts";

/** Any other address could run a script, or open a file on the reader's machine. */
export const isSafeLink = (address: string): boolean => /^(https?:\/\/|mailto:)\S+$/i.test(address);

// What is switched off, and a link that is not safe, stay as they were typed.
const parser = new MarkdownIt({ html: false, linkify: true }).disable(["table", "strikethrough", "image"]);
parser.validateLink = isSafeLink;

export const readMarkdown = (text: string): Passage => piecesOf(parser.parse(text.normalize(), {}).values());

/** The Markdown under a key. It is empty if that is absent. */
export function markdownAt(mapping: MappingField, key: string): Passage {
  return proseAt(mapping, key) === undefined ? [] : markdownOf(required(mapping, key));
}

export const markdownOf = (field: Field): Passage => readMarkdown(asTyped(asText(field)));

/** Except below a bar, YAML joins lines and drops a blank one, which would run lists and paragraphs together. */
function asTyped(field: TextField): string {
  const [{ folded, bare, typed }, text] = [field, wholeText(field)];
  if (!folded || !typed) return bare ? text.replaceAll("\n", "\n\n") : text;
  const indent = typed.find((line) => line.text.trim())?.text.search(/[^ ]/);
  return typed.map((line) => line.text.slice(indent)).join("\n");
}

/** Reads on to the token that closes what is open. */
function piecesOf(tokens: Iterator<Token>): Piece[] {
  const pieces: Piece[] = [];
  for (let next = tokens.next(); !next.done && next.value.nesting >= 0; next = tokens.next())
    pieces.push(pieceOf(next.value, tokens));
  return pieces;
}

function pieceOf(token: Token, tokens: Iterator<Token>): Piece {
  switch (token.type) {
    case "paragraph_open":
    case "heading_open": {
      const spans = spansOf(tokens.next().value.children);
      tokens.next();
      return { kind: token.type === "heading_open" ? "heading" : "paragraph", spans };
    }
    case "bullet_list_open":
    case "ordered_list_open": {
      const items: Passage[] = [];
      while (tokens.next().value.nesting > 0) items.push(piecesOf(tokens));
      const start = token.type === "ordered_list_open" ? Number(token.attrGet("start") ?? 1) : undefined;
      return { kind: "list", start, items };
    }
    case "blockquote_open":
      return { kind: "quote", passage: piecesOf(tokens) };
    case "hr":
      return { kind: "rule" };
    default:
      return { kind: "code", spans: [{ text: token.content.trimEnd(), code: true }] };
  }
}

const BREAKS: Readonly<Record<string, string>> = { softbreak: " ", hardbreak: "\n" };

function spansOf(tokens: readonly Token[]): Span[] {
  const spans: Span[] = [];
  const open: Token[] = [];
  for (const token of tokens) {
    const text = BREAKS[token.type] ?? token.content;
    if (token.nesting > 0) open.push(token);
    else if (token.nesting < 0) open.pop();
    else if (text) {
      const [bold, italic, link] = ["strong", "em", "a"].map((name) => open.find(({ tag }) => tag === name));
      spans.push({
        text,
        ...(bold && { bold: true }),
        ...(italic && { italic: true }),
        ...(token.type === "code_inline" && { code: true }),
        ...(link && { link: `${link.attrGet("href")}` }),
      });
    }
  }
  return spans;
}
