// A draft to which more clues will come.
import { InputError } from "../base/errors.ts";
import { quoted } from "../base/words.ts";
import { closesCell } from "../clues/tokens.ts";
import { isLasting } from "../language/rule.ts";
import type { AnswerLayer, Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

export const takesKeyClues = ({ keys = [] }: Genre): boolean => keys.some(({ setting }) => setting?.clues);

/** Bridges run between the clues, and a cell that is blocked needs no number. */
const isLiftedByClues = ({ grid }: Genre, layer: AnswerLayer): boolean =>
  layer.kind === "bridges" || layer.valuesVary === true || (layer.values !== undefined && grid.some(closesCell));

/** False if adding a clue can only take solutions away. What follows as it stands then follows for good. */
export function cluesMayMend(genre: Genre): boolean {
  if (genre.grid.length === 0 && !takesKeyClues(genre)) return false;
  const layers = [...genre.answer, ...(genre.hidden ?? [])];
  return layers.some((layer) => isLiftedByClues(genre, layer)) || !genre.rules.every((rule) => isLasting(genre, rule));
}

/** Whether a new draft is best set with more clues to come. Nothing is known of a plug-in's rules in code. */
export function startsWithMoreClues(genre: Genre): boolean {
  const rules = genre.rules.filter(({ heedsPending }) => heedsPending);
  return !genre.answer.some(({ valuesVary }) => valuesVary) && cluesMayMend({ ...genre, rules });
}

export const hasPlaces = ({ attached }: Puzzle): boolean => (attached.places?.length ?? 0) > 0;

/** The puzzle with its places sure to get clues, or if it has none, with any clue free to come. */
export function withCluesToCome(puzzle: Puzzle): Puzzle {
  const { genre, grid, attached } = puzzle;
  if (!hasPlaces(puzzle) && !cluesMayMend(genre)) return puzzle;
  const varying = [...genre.answer, ...(genre.hidden ?? [])].find(({ valuesVary }) => valuesVary);
  if (varying)
    throw new InputError(`The numbers of the layer ${quoted(varying.name)} depend on the clues, so it needs them all.`);
  const empty = grid.points.filter((cell) => genre.grid.length > 0 && !puzzle.hasClue(cell));
  const cells = new Set(hasPlaces(puzzle) ? attached.places : empty);
  const hasKeys = !hasPlaces(puzzle) && takesKeyClues(genre);
  return cells.size > 0 || hasKeys ? puzzle.awaiting({ cells, hasKeys, lasting: lastingRules(genre) }) : puzzle;
}

export const lastingRules = (genre: Genre): Set<string> =>
  new Set(genre.rules.filter((rule) => isLasting(genre, rule)).map(({ id }) => id));
