import { InputError } from "../base/errors.ts";
import { listed } from "../base/words.ts";
import { type ProvenContest, type Terms, utcText } from "../contest/contest.ts";
import { carriesRules, rulesFileOf } from "../formats/genre-file.ts";
import { readPuzzles } from "../formats/puzzle-file.ts";
import { fileOf, type PuzzleFile } from "../formats/write.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Database } from "./database.ts";

// A database belongs to the puzzles that it was started with, since its log means nothing under others.

type Scoring = Terms & { readonly points: readonly number[] };

const TERM_NAMES: Readonly<Record<keyof Scoring, string>> = {
  opens: "opens",
  closes: "closes",
  minutes: "minutes",
  ladder: "ladder",
  bonus: "bonus",
  bonusCounts: "bonus-counts",
  points: "points",
};

/** Clues, rules and key lines. A title or an author may be corrected at any time. */
function substanceOf(puzzle: Puzzle): PuzzleFile {
  const { id, title, author, source, meta, solution, progress, ...substance } = fileOf(puzzle);
  return substance;
}

const WORDS_OF_A_GENRE = ["name", "inventor", "note", "readings"];
const WORDS_OF_A_RULE = ["says", "hint", "fault"];

/** The wording of rules may be corrected too. */
function meaningOf(puzzle: Puzzle): string {
  const { rules = {}, ...rest } = substanceOf(puzzle);
  const worded = WORDS_OF_A_GENRE.filter((key) => key in rulesFileOf(puzzle.genre));
  const demands = Object.entries(rules ?? {}).map(([id, rule]) => [
    id,
    JSON.stringify(rule, (key, value) => (WORDS_OF_A_RULE.includes(key) ? undefined : value)),
  ]);
  const entries = Object.entries(rest).filter(([key]) => !worded.includes(key));
  return JSON.stringify([entries.sort(([a], [b]) => (a < b ? -1 : 1)), demands]);
}

function isSame(stored: PuzzleFile, puzzle: Puzzle): boolean {
  const { genre } = puzzle;
  // What was stored names only a genre that is built in or code. Any other rules stand in it.
  const named = carriesRules(genre) ? genre.source?.base : genre;
  try {
    // Read and written again, so that a release which writes files differently still knows the puzzle.
    const [earlier] = readPuzzles(JSON.stringify(stored), named ? [named] : []);
    return meaningOf(earlier) === meaningOf(puzzle);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Ties a new database to the contest's puzzles, and throws if an older one is tied to others. */
export function bindPuzzles(database: Database, { puzzles }: ProvenContest): void {
  const kept = database.setting("puzzles");
  if (kept === undefined) {
    database.set("puzzles", JSON.stringify(puzzles.map(({ puzzle }) => substanceOf(puzzle))));
    return;
  }
  const stored: PuzzleFile[] = JSON.parse(kept);
  const changed = puzzles.find(({ puzzle }, i) => i < stored.length && !isSame(stored[i], puzzle));
  if (stored.length === puzzles.length && !changed) return;
  const cause =
    stored.length === puzzles.length && changed
      ? `Puzzle ${changed.number} (${changed.place}) is not the one that this database was started with: its clues, rules or key lines differ.`
      : `This database was started with ${stored.length} puzzles, and the contest now has ${puzzles.length}.`;
  throw new InputError(
    `${cause} Undo the change, and void a faulty puzzle on the organiser's page. To begin afresh, name a new file with --database.`,
  );
}

interface ChangedTerms {
  /** In words, if there are any. */
  readonly changes?: string;
  readonly before: Terms;
  keep(): void;
}

/** How the timing and scoring differ from those kept. */
export function changedTerms(database: Database, contest: ProvenContest): ChangedTerms {
  const { opens, closes, minutes, ladder, bonus, bonusCounts } = contest;
  const points = contest.puzzles.map((puzzle) => puzzle.points);
  const scoring: Scoring = { opens, closes, minutes, ladder, bonus, bonusCounts, points };
  const kept: Scoring = JSON.parse(database.setting("terms") ?? JSON.stringify(scoring));
  const changes = (Object.keys(TERM_NAMES) as (keyof Scoring)[]).flatMap((key) => {
    if (key === "points")
      return points.flatMap((now, i) =>
        now === kept.points[i] ? [] : `the points of puzzle ${i + 1} from ${kept.points[i]} to ${now}`,
      );
    const [before, now] = [kept, scoring].map((terms) =>
      key === "opens" || key === "closes" ? utcText(terms[key]) : JSON.stringify(terms[key]),
    );
    return `${kept[key]}` === `${scoring[key]}` ? [] : `${TERM_NAMES[key]} from ${before} to ${now}`;
  });
  return {
    changes: changes.length > 0 ? listed(changes) : undefined,
    before: kept,
    keep: () => database.set("terms", JSON.stringify(scoring)),
  };
}
