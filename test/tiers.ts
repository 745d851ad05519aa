// How the tests are parted between `npm test` and the slow tier. A file that is not named here is quick throughout.
// Files are named as under test/, less their ending. Patterns are matched against a test's name after those of its suites.

export const SLOW_FILES = [
  "browser/advice",
  "browser/by-hand",
  "browser/contest-entrant",
  "browser/contest-organiser",
  "browser/drafts",
  "browser/finish",
  "browser/games",
  "browser/links",
  "browser/making",
  "browser/network",
  "browser/own-rules",
  "browser/storage",
  "contest/model",
  "contest/restart",
  "engine/small-sea",
  "explain/clashes",
  "files/draft-files",
  "files/file-fuzz",
  "files/typed-layers",
  "print/booklet-command",
  "rules/company",
  "rules/late-lemmas",
];

export const allBut = ({ source }) => new RegExp(`^(?!.*(?:${source}))`);

/** The slow tests of the files that have quick ones too. */
export const SLOW_TESTS = {
  "browser/collection": allBut(/is played on a phone/),
  "browser/contest": allBut(/one grid in all/),
  "browser/genres": allBut(/slitherlink|sudoku/),
  "browser/play": allBut(/by touch, with a switch|a hint shows where/),
  "browser/set": allBut(/the verdict follows each edit/),
  "browser/site": allBut(/under 200 kB/),
  "cli/cli": /threads share|every command has help|memory/,
  "cli/genre-files": /a mistake has its line|on every thread/,
  "cli/library": /too large to list/,
  "cli/plugins": /in a folder where nothing is installed (?!gives)|on further grids/,
  "cli/verify": allBut(/a checker that faults|leans on another rule/),
  "collection/commands": /stops at a puzzle|init copies|^refuses/,
  "contest/file": allBut(/^the file/),
  "engine/geometry": /where they are too many/,
  "explain/coach": /hints lead from|every stroke shows/,
  "explain/explain": /on tiny grids|stated reasons alone/,
  "files/faults": /is not trusted/,
  "files/released": /plug-in|database/,
  "generate/choosing": /gives way|is left by|cages take/,
  "generate/finish": /^the example of (?!(nurikabe|slitherlink|hashi) is)|just when no choice|finished as hard/,
  "generate/generate": allBut(
    /needs the genre.s own rule|an example and eight more|room between|when easy|a seed gives|lists the clues/,
  ),
  "generate/twists": allBut(/has an example with one solution/),
  "genres/area-genres": /the shortcuts of/,
  "genres/genres": /on further grids/,
  "genres/restrictions": /each encoding agrees/,
  "language/mistakes": /a damaged/,
  "language/random-rules": allBut(/on lines/),
  "links/convert": allBut(/passes through every format/),
  "links/link-properties": /a reader throws nothing|gives back random/,
  "print/booklets": /a collection of every genre/,
  "setting/more-clues": allBut(/ (nurikabe|hashi|akari|shikaku|kakuro|slitherlink-liar.yaml):/),
};

/** These start first. */
export const LONGEST_FILES = ["generate/generate", "rules/company", "genres/genres", "explain/explain", "browser/set"];
