import { listed, printable } from "../../base/words.ts";
import { grouped, type Listing, type Section } from "../../genres/directory.ts";
import { coloursOf, type Screen, wrapped } from "./screen.ts";

const remarksOn = ({ aliases, collection }: Listing): string[] => [
  ...(aliases.length > 0 ? [`(also ${aliases.join(", ")})`] : []),
  ...(collection.isBooklet ? [`[${collection.label}]`] : []),
];

/** All genres by kind of answer, or just the result of a search. */
export function presentGenres(all: readonly Listing[], result: Section<Listing> | undefined, screen: Screen): string {
  const { bold } = coloursOf(screen);
  const width = Math.max(...(result?.items ?? all).map(({ id }) => id.length));
  const lineOf = (item: Listing): string =>
    `  ${item.id.padEnd(width)}  ${wrapped(printable([item.name, ...remarksOn(item)].join(" ")), width + 4, screen)}`;
  const sections = (result ? [result] : grouped(all)).map(({ title, items }) =>
    [bold(printable(title)), ...items.map(lineOf)].join("\n"),
  );
  const booklets = new Set(all.flatMap(({ collection }) => (collection.isBooklet ? `"${collection.label}"` : [])));
  const advice = [
    !result &&
      `"gridwright genres WORDS" searches by name, inventor or kind of answer. For the genres of a booklet, search for ${listed([...booklets], "or")}.`,
    '"gridwright rules GENRE" gives the rules, the file syntax and an example.',
  ];
  return [...sections, advice.flatMap((text) => (text ? wrapped(text, 0, screen) : [])).join("\n")].join("\n\n");
}
