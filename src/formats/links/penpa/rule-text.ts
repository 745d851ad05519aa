// The rules as our links word them, and the way back from those words.
import type { Genre } from "../../../puzzle/genre.ts";
import { carriesRules } from "../../genre-file.ts";
import type { Page } from "./decode.ts";

/** It keeps a twist from passing for the genre whose name or sentences it shares. */
const OWN_RULES = "This puzzle has rules of its own, as stated above.";

/** The name comes first, since Penpa+ drops a tag that it does not know when it shares a link. */
export function ruleText(genre: Genre): string {
  const { name, rules, note, readings = [] } = genre;
  const sentences = new Set(rules.map(({ sentence }) => sentence));
  return [name, ...sentences, ...(note ? [note] : []), ...readings, ...(carriesRules(genre) ? [OWN_RULES] : [])].join(
    "\n",
  );
}

export const hasOwnRules = ({ rules }: Page): boolean => rules.includes(OWN_RULES);

export function statedGenre(page: Page, genres: readonly Genre[]): Genre | undefined {
  if (hasOwnRules(page)) return genres.find((genre) => carriesRules(genre) && page.rules.startsWith(ruleText(genre)));
  return genres.find(({ name, rules: [first] }) => first && page.rules.startsWith(`${name}\n${first.sentence}`));
}
