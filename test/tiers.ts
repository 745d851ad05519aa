// Which tests `npm test` leaves to the slow tier. A file that is not named here is quick throughout.

/** Files under test/, less their ending. */
export const SLOW_FILES = ["browser/advice", "rules/company"];

const allBut = ({ source }) => new RegExp(`^(?!.*(?:${source}))`);

/** The slow tests of other files, by their names with those of their suites. */
export const SLOW_TESTS = {
  "genres/genres": /on further grids/,
};

export const quickTests = (file) => allBut(SLOW_TESTS[file]);
