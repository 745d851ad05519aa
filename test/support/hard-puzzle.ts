const size = 24;
const line = (tokenAt) => Array.from({ length: size }, (_, i) => tokenAt(i)).join(" ");

/** Rows and columns that ask for different totals of shaded cells: plain to a person, and endless for the search. */
export const HARD_PUZZLE = {
  genre: "maximal-archipelago",
  grid: `${line(() => ".")}\n`.repeat(size),
  left: line(() => 7),
  top: line((i) => (i === 0 ? 8 : 7)),
};
