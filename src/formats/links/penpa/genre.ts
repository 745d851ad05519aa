// A Penpa+ link is a drawing, so its genre has to be told from its rules, its title and its tags.
import { InputError } from "../../../base/errors.ts";
import { listed, quoted, quotedUpTo } from "../../../base/words.ts";
import type { Genre } from "../../../puzzle/genre.ts";
import { carriesRules } from "../../genre-file.ts";
import { isVariant, type Reading } from "../reading.ts";
import { citedIn, isNamedAfter, isOtherGenre, mentions, readTitle, type Titled, twistIn } from "../titles.ts";
import { isSudoku } from "../wording.ts";
import type { Page } from "./decode.ts";
import { hasOwnRules, statedGenre } from "./rule-text.ts";
import { genresTagged, SUDOKU_VARIANT_TAGS } from "./tags.ts";

const LONGEST_RULE_SHOWN = 160;

/** Two genres with the same ids for their rules, such as the Futoshikis, are told apart by name. */
const builds = (genre: Genre, base: Genre): boolean =>
  isNamedAfter(genre, base) || (isVariant(genre, base) && !isVariant(base, genre));

/** The genre that the user names, or else the one that the link does. Rules beyond it are reported as unread. */
export function genreOf(page: Page, reading: Reading): Genre {
  const { genres, genre: named, warn, unread } = reading;
  const tagged = genresTagged(page.tags, genres);
  // A question stands in the place of the rules, and may say anything.
  const asked = named ?? tagged.at(0);
  if (asked?.gridless) return asked;
  if (hasOwnRules(page)) return ownGenre(page, asked, reading);
  const said = whatItSays(page, genres, [
    ...(named ? [named] : []),
    ...tagged,
    ...genresTagged([page.gridType], genres),
  ]);
  // The rules of a Killer begin with those of Sudoku.
  const isKiller = said.genre && tagged.length === 1 && isSudoku(tagged[0]) && builds(tagged[0], said.genre);
  const genre = named ?? (isKiller ? tagged[0] : said.genre) ?? taggedGenre(page, said.isForeign, tagged, reading);
  const isSaid = (said.genre ?? genre) === genre;
  const isChosenVariant = !said.genre && tagged.some((base) => builds(genre, base));
  if (said.genre && builds(said.genre, genre))
    unread(`The link is one of ${said.genre.name}, and it would be read as plain ${genre.name}.`);
  else if ((isSaid && !isChosenVariant) || (isSudoku(genre) && !carriesRules(genre)))
    checkPlain(page, said, genre, reading);
  else if (said.genre && !builds(genre, said.genre))
    warn(`The link says that it is ${said.genre.name}, and is read as ${genre.name}.`);
  if (isSaid && tagged.length > 0 && !tagged.some((other) => other === genre || builds(genre, other)))
    warn(`The link is read as ${genre.name}, though it is tagged as ${tagged[0].name}.`);
  return genre;
}

/** Such a link holds its rules only in words, so they have to come from a plug-in or from the user. */
function ownGenre(page: Page, asked: Genre | undefined, reading: Reading): Genre {
  const { genres, genre: named, supplied, sayHow, warn, unread } = reading;
  const stated = statedGenre(page, genres);
  if (stated && (named ?? stated) === stated) return stated;
  const cause = `The link is one of ${quoted(page.rules.split("\n")[0])}, and holds its rules only in words`;
  if (!asked) throw new InputError(`${cause}. Load its genre file as a plug-in. ${sayHow("genre")}`);
  const isSupplied = (named && carriesRules(named)) || ["rules", "without", "numbers"].some((key) => supplied.has(key));
  if (isSupplied) warn(`${cause}. It is read by the rules that were given.`);
  else unread(`${cause}, so it would be read as ${carriesRules(asked) ? "" : "plain "}${asked.name}.`);
  return asked;
}

/** What a link's title and rules say of it. */
interface Said extends Titled {
  /** The title, or the heading of the rules if only that names a genre. */
  readonly name: string;
  readonly cited: Genre | boolean;
}

function whatItSays(page: Page, genres: readonly Genre[], likely: readonly Genre[]): Said {
  const stated = statedGenre(page, genres);
  if (stated) return { genre: stated, name: stated.name, cited: false, isVaried: false, isForeign: false };
  const cited = citedIn(page.rules, genres);
  const heading = cited ? undefined : /^[^\n.:]{1,40}(?=[\n:]|$)/.exec(page.rules)?.[0];
  const names = [page.title, heading ?? ""].map((name) => ({ name, ...readTitle(name, genres, likely) }));
  const titled = names.find(({ genre }) => genre) ?? names[0];
  const genre = titled.genre ?? (typeof cited === "object" ? cited : undefined);
  return { ...titled, genre, cited, isForeign: titled.isForeign || cited === true };
}

/** Reports a title or rules that say more than `genre` does. */
function checkPlain(page: Page, { name, cited, isVaried, genre: own }: Said, genre: Genre, reading: Reading): void {
  const { genres, warn, unread } = reading;
  const { rules } = page;
  const plain = `and it would be read as plain ${genre.name}.`;
  // Rules that refer to our genre's base describe the twist that we know, and a hidden rule has a key of its own.
  const citesBase = typeof cited === "object" && builds(genre, cited);
  const isDescribed = (citesBase && !isSudoku(genre)) || genre.resolve !== undefined;
  const namesMore =
    (own !== undefined && cited !== false && cited !== genre && !citesBase) ||
    genres.some((other) => builds(other, genre) && mentions(rules, other));
  const twist = isDescribed ? undefined : (twistIn(rules, genre) ?? (namesMore ? rules : undefined));
  const tag = isSudoku(genre) && page.tags.find((each) => SUDOKU_VARIANT_TAGS.includes(each));
  if (isVaried) unread(`Its title ${quoted(name)} names a variant, ${plain}`);
  else if (tag) unread(`Its tag ${quoted(tag)} names a variant, ${plain}`);
  else if (twist) unread(`Its rules add to the genre's with ${quotedUpTo(LONGEST_RULE_SHOWN, twist)}, ${plain}`);
  else if (rules && !isDescribed && !statedGenre(page, genres))
    warn(`It is read by the usual rules of ${genre.name}. Its own say: ${quotedUpTo(LONGEST_RULE_SHOWN, rules)}`);
}

/** Penpa+ keeps the tags of the puzzle that was drawn before, so they count last. */
function taggedGenre(
  { title, tags, gridType }: Page,
  isForeign: boolean,
  tagged: readonly Genre[],
  { genres, sayHow, warn }: Reading,
): Genre {
  const refuse = (cause: string): never => {
    throw new InputError(`${cause} ${sayHow("genre")}`);
  };
  const others = tags.filter((tag) => isOtherGenre(tag.split("(")[0]));
  const [typed] = genresTagged([gridType], genres);
  if (tagged.length === 0 && typed && others.length === 0 && !isForeign) {
    warn(`The link names no genre. By its type of grid it is taken for a ${typed.name}.`);
    return typed;
  }
  if (tagged.length === 0) {
    const hint = title ? ` Its title is ${quoted(title)}.` : tags.length > 0 ? ` Its tag is ${quoted(tags[0])}.` : "";
    refuse(`This Penpa+ link names none of Gridwright's genres.${hint}`);
  }
  if (isForeign)
    refuse(
      `This link is tagged as ${tagged[0].name}, but ${title ? `its title ${quoted(title)}` : "its text"} names a genre that Gridwright lacks.`,
    );
  const rivals = tags.filter((tag) => others.includes(tag) || genresTagged([tag], genres).length > 0);
  if (tagged.length + others.length > 1)
    refuse(`This link is tagged with several genres: ${listed(rivals.slice(0, 6).map(quoted))}.`);
  return tagged[0];
}
