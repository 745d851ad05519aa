// What a link's title and rules, which are written for people, say of its genre.
import type { Genre } from "../../puzzle/genre.ts";
import { COINED_NAMES, OUR_PLAIN_NAMES, PLAIN_NAMES } from "./other-genres.ts";
import { isSudoku, mayHave, SUDOKU_VARIANTS, USUAL_WORDS } from "./wording.ts";

/** Names of our genres besides those that their files list. */
const ALIASES: Readonly<Record<string, string>> = {
  "simple loop": "signal-loop",
  "slither link": "slitherlink",
  skyscraper: "skyscrapers",
  minarism: "futoshiki",
  yajirin: "yajilin",
  heyawacky: "heyawake",
  killer: "killer-sudoku",
  "nori nori": "norinori",
  "shaka shaka": "shakashaka",
  "mine sweeper": "minesweeper",
  nonograms: "nonogram",
  "doppel block": "doppelblock",
};

/** Words that stand beside a genre's name without changing it. */
const FILLERS = new Set(
  `an the my our another just of for nr number part day week round puzzle puzzles example sample practice test demo
  untitled warm up warmup intro tutorial first second third new daily weekly classic standard normal regular plain
  vanilla simple basic very easy easier medium hard harder tough tricky expert beginner small tiny mini little big large
  giant quick monday tuesday wednesday thursday friday saturday sunday weekend january february march april may june
  july august september october november december birthday christmas anniversary`.split(/\s+/),
);
/** So are numbers, sizes and single letters, but for the X of diagonal variants. */
const isFiller = (word: string): boolean =>
  FILLERS.has(word) || /^(?:\d+(?:x\d+|st|nd|rd|th)?|[a-w]|[ivx]{2,})$/.test(word);

/** Words that plain rules have no use for, unless the genre's own have them too. */
const TWISTS =
  /\b(?:varia(?:nt|tion)|twist|hybrid|(?:extra|additional|new|special) (?:rule|constraint)|liars?\b|lying|knapp|off by|cipher|encrypted|toroid|wraps? around|knight|parity|prime|symmetr|consecutive|domino|pentomino|congruent|even (?:diagonally|at a (?:corner|point))|not touch diagonally)/g;

/** Beside a genre's name these too tell of a twist, even in a subtitle. */
const EPITHETS =
  /\b(?:no|non|anti|pairs?|diagonals?|odd|even|sums?|products?|checkered|sheep|full|regional|disjoint|irregular|gaps|inside|outside|hex|doubles?|doubled|inverse|inverted|ura|total|mirror|regionless|borderless|hungarian)\b/;

/** Far more than any rules need. It keeps a hostile link quick to read. */
const LONGEST_TEXT = 10_000;
const LONGEST_TITLE = 300;

const wordsOf = (text: string): string[] =>
  text
    .slice(0, LONGEST_TEXT)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})\+/gu, " plus")
    .replace(/\bno\. ?(?=\d)/g, "")
    .replace(/(?<=\d) ?[x×] ?(?=\d)/g, "x")
    .match(/[\p{L}\d]+/gu) ?? [];

const phraseOf = (text: string): string => ` ${wordsOf(text).join(" ")} `;

const knownNames = new WeakMap<Genre, string[][]>();

/** Each as its words, and as one word too. */
function namesOf(genre: Genre): string[][] {
  const { name, id, aliases = [] } = genre;
  const names =
    knownNames.get(genre) ??
    [name, id, ...aliases, ...Object.keys(ALIASES).filter((alias) => ALIASES[alias] === id)]
      .map(wordsOf)
      .flatMap((words) => (words.length > 1 ? [words, [words.join("")]] : [words]));
  knownNames.set(genre, names);
  return names;
}

const isEveryday = (words: readonly string[]): boolean => OUR_PLAIN_NAMES.includes(words.join(" "));

export function genreCalled(name: string, genres: readonly Genre[]): Genre | undefined {
  const wanted = wordsOf(name).join("");
  return genres.find((genre) => namesOf(genre).some((words) => words.join("") === wanted));
}

const OTHER_NAMES = [...COINED_NAMES, ...PLAIN_NAMES].map(wordsOf);
const OTHER_GENRES = new Set(OTHER_NAMES.map((words) => words.join("")));

export const isOtherGenre = (name: string): boolean => OTHER_GENRES.has(wordsOf(name).join(""));

/** Whether one genre's name is another's with more words, as Surveyors Heyawake is. */
export const isNamedAfter = (genre: Genre, base: Genre): boolean =>
  genre !== base && wordsOf(base.name).every((word) => wordsOf(genre.name).includes(word));

export interface Titled {
  /** Ours whose name the title holds, in any order: "Yajilin (Short)" is a Short Yajilin. */
  readonly genre?: Genre;
  /** More is said of that genre than its name, as in "Liar Slitherlink". Without a genre: of whatever the tag says. */
  readonly isVaried: boolean;
  /** It names a genre that is not ours. */
  readonly isForeign: boolean;
}

/** An amount such as "2 stars" is a setting. */
const AMOUNTS = /\b(?:\d+|one|two|three|four)[ -]?(?:stars?|mines)\b(?! battle)/gi;

/** A name that is an everyday word counts amid other words only for the `likely` genres, such as those of the tags. */
export function readTitle(whole: string, genres: readonly Genre[], likely: readonly Genre[]): Titled {
  const hasAmounts = /star ?battle|minesweeper/i.test(whole);
  const title = whole.slice(0, LONGEST_TITLE).replace(AMOUNTS, (amount) => (hasAmounts ? "" : amount));
  const all = wordsOf(title);
  // A subtitle, a name in quotes and an author say nothing of the rules.
  const parts = title.split(/[:|,"“”「」]|\s[-–—~]\s|\sby\s(?!numbers|box)/i);
  const pieces = parts.flatMap((part) => part.split(/[()[\]]/));
  const standsAlone = (words: readonly string[]): boolean =>
    pieces.some(
      (piece) =>
        wordsOf(piece)
          .filter((word) => words.includes(word) || !isFiller(word))
          .join() === words.join(),
    );
  const names = genres
    .flatMap((genre) => namesOf(genre).map((words) => ({ genre, words })))
    .filter(({ words }) => words.every((word) => all.includes(word)))
    .filter(({ genre, words }) => !isEveryday(words) || likely.includes(genre) || standsAlone(words))
    .sort((a, b) => b.words.length - a.words.length || Number(isEveryday(a.words)) - Number(isEveryday(b.words)));
  const found = names.at(0);
  // "Akari (Light Up)" has two names of one genre.
  const isOwn = (word: string): boolean =>
    names.some(({ genre, words }) => genre === found?.genre && words.includes(word));
  const rest = all.filter((word) => !isOwn(word)).join(" ");
  const telling = (part: string): string[] => wordsOf(part).filter((word) => !isOwn(word) && !isFiller(word));
  const isForeign =
    COINED_NAMES.some((name) => ` ${rest} `.includes(phraseOf(name))) ||
    pieces.some((piece) => isOtherGenre(telling(piece).join("")));
  const isTwisted =
    rest.search(TWISTS) >= 0 || ((found ? [found.genre] : likely).some(isSudoku) && SUDOKU_VARIANTS.test(rest));
  if (!found) return { isVaried: isTwisted, isForeign };
  const bracketed = title.match(/(?<=[([])[^()[\]]+/g) ?? [];
  const naming = [bracketed.find((part) => found.words.every((word) => wordsOf(part).includes(word))) ?? parts].flat();
  const hasEpithet =
    EPITHETS.test(rest) || naming.some((part) => wordsOf(part).some(isOwn) && telling(part).length > 0);
  const isHybrid = names.some(({ words }) => ` ${rest} `.includes(` ${words.join(" ")} `));
  return { genre: found.genre, isVaried: hasEpithet || isTwisted || isForeign || isHybrid, isForeign: false };
}

export const mentions = (text: string, genre: Genre): boolean =>
  namesOf(genre).some((words) => phraseOf(text).includes(` ${words.join(" ")} `));

const citations = (name: string): string[] => [` ${name} rules `, ` rules of ${name} `, ` rules for ${name} `];

/** The genre whose rules a text refers to, as in "Standard Nurikabe rules apply". `true` for one that is not ours. */
export function citedIn(rules: string, genres: readonly Genre[]): Genre | boolean {
  const text = phraseOf(rules);
  const isCited = (words: readonly string[]): boolean => citations(words.join(" ")).some((form) => text.includes(form));
  const [ours] = genres.filter((genre) => namesOf(genre).some(isCited)).sort((a, b) => b.name.length - a.name.length);
  return ours ?? OTHER_NAMES.some(isCited);
}

/** What comes with rules and is none: a line on the answer check, and sentences of goodwill and credit. */
const ON_CHECKING = /^\s*(?:answer|solution|key)\b/i;
const REMARK =
  /answer (?:check|key)|https?:|www\.|^(?:thank|enjoy|i hope|have fun|good luck|happy|difficulty|theme\b|hint\b|(?:set |made |created )?by\b|(?:see|check) (?:the )?source)/i;
const REFERS = /\b(?:standard|normal|usual|regular|classic|ordinary|plain) rules\b/i;
const REFERENCE_WORDS = new Set(
  wordsOf("rules of for follow use apply applies as usual ordinary all are in this is it"),
);
/** A sentence that gives a setting, and no more. */
const TELLS_AMOUNT =
  /^(?:place |there are |find )?(?:exactly )?(?:\d+|one|two|three|four)[ -]?(?:stars?|mines|★)(?: in total| (?:per|in each|in every)(?:,? (?:row|column|region|area|and))+)?\.?$/i;
const CONTRAST = /^(?:however|but|except|unlike)\b|\binstead\b/i;
const ADDITION = /^(?:also|additionally|in addition|plus|moreover|furthermore)\b/i;

/** The first sentence of a link's rules that shows them to be more than those of `genre`. */
export function twistIn(rules: string, genre: Genre): string | undefined {
  const own = [genre.name, ...genre.rules.map(({ sentence }) => sentence), genre.note, ...(genre.readings ?? [])];
  const ownLines = own.map((line) => phraseOf(line ?? ""));
  const sentences = rules
    .slice(0, LONGEST_TEXT)
    .replace(/<[^<>]{0,200}>/g, "\n")
    .split("\n")
    .filter((line) => !ownLines.includes(phraseOf(line)) && !ON_CHECKING.test(line))
    .flatMap((line) => line.split(/(?<=[.!?])\s+/))
    .map((sentence) => sentence.trim())
    .filter((sentence) => /\p{L}/u.test(sentence) && !REMARK.test(sentence));
  // To our own wording, whatever is added is a rule.
  if (genre.rules.every(({ sentence, about }) => about || rules.includes(sentence))) return sentences.at(0);
  if (isSudoku(genre)) return sentences.find((sentence) => !wordsOf(sentence).every((word) => mayHave(genre, word)));
  const ownText = phraseOf([...own, USUAL_WORDS[genre.id]].join(" "));
  const isNew = (sentence: string): boolean =>
    [...phraseOf(sentence).matchAll(TWISTS)].some(([word]) => !ownText.includes(word));
  const marked = sentences.find(
    (sentence, i) => isNew(sentence) || CONTRAST.test(sentence) || (i === 0 && ADDITION.test(sentence)),
  );
  const reference = sentences.find((sentence) => citedIn(sentence, [genre]) === genre || REFERS.test(sentence));
  // After a colon the rules are spelt out. After a mere reference to them, whatever else is said is new.
  if (marked || !reference || /rules(?: apply)?\s*:/i.test(reference))
    return marked ?? (reference && sentences.find((sentence) => ADDITION.test(sentence)));
  const named = namesOf(genre).flat();
  const isBare = wordsOf(reference).every(
    (word) => named.includes(word) || REFERENCE_WORDS.has(word) || isFiller(word),
  );
  return isBare ? sentences.find((sentence) => sentence !== reference && !TELLS_AMOUNT.test(sentence)) : reference;
}
