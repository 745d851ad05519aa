// The links and the wording of the rules, each of which people write in several ways.

import { quoted } from "../base/words.ts";
import { isSafeLink, markdownOf, readMarkdown } from "../formats/markdown.ts";
import { asText, type Field, reject } from "../notation/field.ts";
import { bulleted, type Passage, type Span } from "../notation/passage.ts";

/** Each address is spelt out, since paper cannot be clicked. */
export function readLinks(field: Field | undefined): Passage {
  const lines = field ? linksIn(field) : [];
  const spans = lines.flatMap((line, i) => (i > 0 ? [{ text: "\n" }, ...line] : line));
  return spans.length > 0 ? [{ kind: "paragraph", spans }] : [];
}

function linksIn(field: Field): Span[][] {
  if (field.kind === "list") return field.items.flatMap(linksIn);
  if (field.kind === "text") return [[addressAt(field)]];
  return [...field.entries].map(([key, address]) => [
    { text: `${field.typedKeys?.get(key) ?? key}: `, bold: true },
    addressAt(address),
  ]);
}

function addressAt(field: Field): Span {
  const text = asText(field).text.trim();
  const [piece] = isSafeLink(text) ? readMarkdown(`<${text}>`) : [];
  const link = piece?.kind === "paragraph" ? piece.spans[0].link : undefined;
  if (link) return { text, link };
  return reject(field, `${quoted(text)} is no web address. A link looks like "My page: https://example.com/page".`);
}

const WITH_BAR = 'Write "rules: |", and the wording on the lines below it.';

/** Markdown, or a list of sentences. */
export function readWording(field: Field): Passage {
  if (field.kind === "text") return markdownOf(field);
  if (field.kind === "mapping")
    return reject(field, `these are the rules in words. ${WITH_BAR} Rules for the solver go in a genre file.`);
  return bulleted(
    field.items.map((item) => {
      if (item.kind === "list") return readWording(item);
      if (item.kind === "mapping") return reject(item, `YAML takes the colon in this line for a key's. ${WITH_BAR}`);
      if (item.bare && item.typed?.some(({ text }) => /^\s*[-*] /.test(text)))
        reject(item, `YAML would join the list within this rule into one line. ${WITH_BAR}`);
      return markdownOf(item);
    }),
  );
}
