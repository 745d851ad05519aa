// A Penpa+ link is a drawing, so its genre has to be told from its rules, its title and its tags.
import { InputError } from "../../../puzzle/field.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { listed, quoted, quotedUpTo } from "../../../puzzle/words.ts";
import { isVariant, type Reading } from "../reading.ts";
import { citedIn, genreCalled, isNamedAfter, isOtherGenre, readTitle, twistIn } from "../titles.ts";
import type { Page } from "./decode.ts";

const LONGEST_RULE_SHOWN = 160;

/** Our links start their rules with the genre's name, since Penpa+ drops a tag that it does not know when it shares one. */
export const statedGenre = ({ rules }: Page, genres: readonly Genre[]): Genre | undefined =>
  genres.find(({ name, rules: own }) => rules.startsWith(`${name}\n${own[0].sentence}`));

const builds = (genre: Genre, base: Genre): boolean =>
  genre !== base && (isVariant(genre, base) || isNamedAfter(genre, base));

/** The genre that the user names, or else the one that the link does. Rules beyond it are reported as unread. */
export function genreOf(page: Page, reading: Reading): Genre {
  const { genres, genre: named, warn, unread } = reading;
  const { title, rules, tags } = page;
  const tagged = tags.flatMap((tag) => genreCalled(tag, genres) ?? []);
  // A question stands in the place of the rules, and may say anything.
  const asked = named ?? tagged.at(0);
  if (asked?.gridless) return asked;
  const stated = statedGenre(page, genres);
  const titled = stated ? { genre: stated, isVaried: false, isForeign: false } : readTitle(title, genres);
  const cited = stated ?? citedIn(rules, genres);
  const worded = titled.genre ?? (typeof cited === "object" ? cited : genreCalled(rules.split("\n")[0], genres));
  const genre = named ?? ownGenre(page, titled.isForeign || cited === true, worded, tagged, reading);

  const claimed = worded ?? tagged.at(0) ?? genre;
  const isRefined = builds(genre, claimed);
  // Rules that refer to our genre's base describe the twist that we know, and a hidden rule has a key of its own.
  const isDescribed = (typeof cited === "object" && builds(genre, cited)) || genre.resolve !== undefined;
  const misread = (what: string): void => unread(`${what}, and it would be read as plain ${genre.name}.`);
  if (builds(claimed, genre)) misread(`The link is one of ${claimed.name}`);
  else if (titled.isVaried && (claimed === genre || !titled.genre))
    misread(`Its title ${quoted(title)} names a variant`);
  else if (claimed !== genre) {
    if (!isRefined) warn(`The link says that it is ${claimed.name}, and is read as ${genre.name}.`);
  } else if (!isDescribed) {
    const twist = twistIn(rules, genre);
    const isHybrid = worded !== undefined && cited !== false && cited !== genre;
    if (twist || isHybrid)
      misread(`Its rules add to the genre's with ${quotedUpTo(LONGEST_RULE_SHOWN, twist ?? rules)}`);
    else if (rules && !stated)
      warn(`It is read by the usual rules of ${genre.name}. Its own say: ${quotedUpTo(LONGEST_RULE_SHOWN, rules)}`);
  }
  if (tagged.length > 0 && claimed === genre && !tagged.some((other) => other === genre || builds(genre, other)))
    warn(`The link is read as ${genre.name}, though it is tagged as ${tagged[0].name}.`);
  return genre;
}

/** Penpa+ keeps the tags of the puzzle that was drawn before, so they count last. */
function ownGenre(
  { title, tags }: Page,
  isForeign: boolean,
  worded: Genre | undefined,
  tagged: readonly Genre[],
  { genres, sayHow }: Reading,
): Genre {
  if (worded) return worded;
  const refuse = (cause: string): never => {
    throw new InputError(`${cause} ${sayHow("genre")}`);
  };
  if (tagged.length === 0) {
    const hint = title ? ` Its title is ${quoted(title)}.` : tags.length > 0 ? ` Its tag is ${quoted(tags[0])}.` : "";
    refuse(`This Penpa+ link names none of Gridwright's genres.${hint}`);
  }
  if (isForeign)
    refuse(
      `This link is tagged as ${tagged[0].name}, but ${title ? `its title ${quoted(title)}` : "its text"} names a genre that Gridwright lacks.`,
    );
  const rivals = tags.filter((tag) => genreCalled(tag, genres) || isOtherGenre(tag.split("(")[0]));
  if (rivals.length > 1) refuse(`This link is tagged with several genres: ${listed(rivals.slice(0, 6).map(quoted))}.`);
  return tagged[0];
}
