// What every shipped puzzle is held to, by the steps that `explain` gives for it.

const LONGEST_CHAIN = 10;
/** A 9x9 Sudoku has a step for nearly every empty cell. */
const MOST_EASY_STEPS = 60;
const MOST_CLUES_FOR_A_CELL = 0.6;
/** Their clues are the ground that the puzzle is played on. */
const FULL_BY_NATURE = ["hitori", "kakuro", "greener-grasses"];

/** @typedef {{ readonly chain?: readonly Link[] }} Link */

/** @type {(link: Link) => number} */
const linksIn = ({ chain = [] }) => chain.reduce((count, link) => count + 1 + linksIn(link), 0);

/**
 * @param {{ genre: { id: string }, tokens: readonly string[] }} puzzle
 * @param {string} difficulty
 * @param {readonly Link[]} steps
 */
export function faultsOf({ genre, tokens }, difficulty, steps) {
  const longest = Math.max(0, ...steps.map(linksIn));
  const clues = tokens.filter((token) => token !== ".").length;
  return [
    longest > LONGEST_CHAIN && `a chain of ${longest} links`,
    longest > 0 && (difficulty === "easy" || difficulty === "medium") && "a what-if below hard",
    difficulty === "easy" && steps.length > MOST_EASY_STEPS && `${steps.length} steps`,
    clues > MOST_CLUES_FOR_A_CELL * tokens.length && !FULL_BY_NATURE.includes(genre.id) && `${clues} clues`,
  ].filter(Boolean);
}
