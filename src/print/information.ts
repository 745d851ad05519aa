import { groupBy } from "../base/lists.ts";
import { counted, listed } from "../base/words.ts";
import { type Terms, utcText } from "../contest/contest.ts";
import { rulesKey } from "../formats/genre-file.ts";
import { type Chapter, type Edition, totalOf } from "./edition.ts";
import type { Block } from "./flow.ts";
import { keyFormat, LAST_DIGIT } from "./genre-parts.ts";
import { heading, paragraphs, termed } from "./prose.ts";
import { STRONG, type Typesetter } from "./typesetter.ts";

function penalties({ ladder }: Terms): string {
  if (ladder.every((step) => step === 100)) return "A wrong key costs nothing.";
  const counts = ladder.map((_, i) => (i === ladder.length - 1 ? `${i + 1} or more` : `${i + 1}`));
  const steps = ladder.map((step, i) => `${step}% after ${counts[i]}`);
  const nothing = ladder.includes(0) ? " It can still be finished at 0%." : "";
  return `Wrong keys lower what their puzzle is worth: to ${listed(steps)}.${nothing} The same wrong key counts once.`;
}

function bonusOf({ bonus, bonusCounts, ladder }: Terms): string {
  const time = bonusCounts === "minutes" ? "each whole minute left" : "each minute left, counted to the second";
  const all = ladder.includes(0) ? "every puzzle, those at 0% too" : "every puzzle";
  return `Finish ${all}, and you get ${counted(bonus, "point")} for ${time}.`;
}

/** How it is timed and scored, if it is a contest. */
export function testInformation(setter: Typesetter, { puzzles, terms }: Edition): Block[] {
  if (!terms) return [];
  const genres = new Set(puzzles.map(({ puzzle }) => rulesKey(puzzle.genre))).size;
  const worth = counted(totalOf(puzzles), "point");
  const facts = [
    ["Window", `From ${utcText(terms.opens)} to ${utcText(terms.closes)}. Start whenever you like within it.`],
    ["Time", `${counted(terms.minutes, "minute")} from your Start, or until the window closes if that is sooner.`],
    ["Puzzles", `${puzzles.length} in ${counted(genres, "genre")}, worth ${worth}.`],
    ["Password", "You may download the puzzle booklet beforehand. Pressing Start shows the password that opens it."],
    ["Grading", `Enter a puzzle's answer key, and you see at once whether it is right. ${penalties(terms)}`],
    ...(terms.bonus > 0 ? [["Bonus", bonusOf(terms)]] : []),
    ["Ties", "Of equal scores, the one whose last right key came earlier, by the entrant's own clock, ranks higher."],
  ];
  return [
    heading(setter, { title: "Test information" }),
    ...facts.flatMap(([term, text]) => termed(setter, term, text)),
  ];
}

const HOW_TO_READ = [
  "An answer key is a short text that you read off your solution. Arrows mark the lines to read: rows from left to right, and columns from top to bottom.",
  `Each marked line gives one part of the key, and has its own box below the puzzle. Rows and columns of cells count from 1, and those of dots from 0. ${LAST_DIGIT}`,
].join(" ");

/** Each format once, with the genres that use it. */
export function keyFormats(setter: Typesetter, chapters: readonly Chapter[]): Block[] {
  const families = [...groupBy(chapters, ({ genre }) => keyFormat(genre))].flatMap(([format, members]) => {
    const names = paragraphs(setter, listed(members.map(({ bookmark }) => bookmark.title)), STRONG);
    const [first, ...rest] = paragraphs(setter, format);
    return first ? [...names.map((block) => ({ ...block, keepWithNext: true })), { ...first, above: 1 }, ...rest] : [];
  });
  if (families.length === 0) return [];
  return [heading(setter, { title: "Answer key formats" }), ...paragraphs(setter, HOW_TO_READ), ...families];
}
