// How people word the plain rules of some genres, so that a link's text can be held against that.
import type { Genre } from "../../puzzle/genre.ts";

/** Words that tell of a twist in other genres. */
export const USUAL_WORDS: Readonly<Record<string, string>> = {
  aqre: "consecutive",
  kakuro: "consecutive",
  lits: "congruent",
  nonogram: "consecutive",
  norinori: "domino",
  "star-battle": "even diagonally, even at a point, not touch diagonally",
  tapa: "consecutive",
  tents: "even diagonally, even at a point, not touch diagonally",
};

const SUDOKU_WORDS = `a all an and any appear appears applies apply are as at be block blocks bold boldly bordered box boxes by
  can cannot cell cells classic col column columns contain contains digit digits do does each empty enter every exactly
  fill follow for from grid has have hold holds in insert into irregular is it its jigsaw marked may more must n no normal
  not number numbers occur occurs of once one only or ordinary outlined per place puzzle put region regions regular repeat
  repeated repeating repeats repetition row rows rules same shape shapes size so square standard such sudoku than that the
  them thick this through times to twice usual where which with within without write area areas nine six four some given givens already between board width`;
const CAGE_WORDS = `add adds also additionally cage cages clue clues corner dashed dotted equal equals gives if indicate
  indicated indicates inside killer left line lines present show shown shows small sum sums their top total totals up upper value values`;

/** Most Sudokus in Penpa+ are variants, many with nothing drawn. So their rules pass only if they keep to these words. */
const ONLY_WORDS = new Map([
  ["sudoku", new Set(SUDOKU_WORDS.split(/\s+/))],
  ["killer-sudoku", new Set(`${SUDOKU_WORDS} ${CAGE_WORDS}`.split(/\s+/))],
]);

export const isSudoku = ({ id }: Genre): boolean => ONLY_WORDS.has(id);

/** Whether the plain rules of a genre could have this word. */
export const mayHave = ({ id }: Genre, word: string): boolean =>
  /^\d+(?:x\d+)?$/.test(word) || (ONLY_WORDS.get(id)?.has(word) ?? true);

/** Anywhere in the title of a Sudoku, these tell of a variant. */
export const SUDOKU_VARIANTS =
  /\b(?:x|xv|anti\w*|non\w*secutive|thermo\w*|arrows?|sandwich|miracle|kings?|queens?|chess|hyper|chaos|fog\w*|whispers?|palindromes?|little|clones?|fortress|quad\w*|deficit|surplus|disjoint|diagonals?|argyle|asterisk|untouch|entrop\w+|modular|index\w*|schr.dinger|doublers?|magic|greater|latin|extra|windows?)\b/;
