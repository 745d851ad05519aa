import { InputError, plainMessage } from "../../base/errors.ts";
import { type Areas, areasWithin, partsAreas } from "../../clues/areas.ts";
import { takesWalls, walledEdges, withWalls } from "../../clues/edge-clues.ts";
import { jsonOf, yamlOf } from "../../formats/write.ts";
import { readDocuments } from "../../formats/yaml.ts";
import type { Answer } from "../../puzzle/board.ts";
import type { ClueKey, Genre, KeyEditing } from "../../puzzle/genre.ts";
import { kindOf, PLACE, type Puzzle } from "../../puzzle/puzzle.ts";
import { cluesMayMend, hasPlaces } from "../../setting/more-clues.ts";

/** A puzzle being set, with what is not finished enough to be part of it. */
export interface Draft {
  readonly puzzle: Puzzle;
  /** Edges of the grid with a border that does not yet part two areas. */
  readonly loose: ReadonlySet<number>;
  /** The cells of a piece that is not whole yet. */
  readonly growing?: readonly number[];
  /** By key: what stands in a setting's field and cannot be read yet. The puzzle has the last value that could. */
  readonly typed: Readonly<Record<string, string>>;
  /** The rules as they were typed. The puzzle has the last ones that could be applied. */
  readonly rulesText?: string;
  /** More clues will come, so the verdict leaves room for them. */
  readonly moreClues?: boolean;
  /** The solution that the draft is set round. */
  readonly meant?: Answer;
}

/** Whether the draft is judged with clues to come. One with places always is. */
export const awaitsClues = ({ puzzle, moreClues }: Draft): boolean =>
  hasPlaces(puzzle) || (moreClues === true && cluesMayMend(puzzle.genre));

/** Whether a `*` can stand in the genre's grid, and mean a place for a clue. */
export const takesPlaces = (genre: Genre): boolean => genre.grid.length > 0 && !kindOf(genre, PLACE);

/** A clue takes the place of a `*`. */
export function withPlaces(puzzle: Puzzle, cells: readonly number[] = []): Puzzle {
  const places = [...new Set(cells)].filter((cell) => cell >= 0 && !puzzle.hasClue(cell)).sort((a, b) => a - b);
  return puzzle.attach({ places: places.length > 0 ? places : undefined });
}

export const draftOf = (puzzle: Puzzle): Draft => ({ puzzle, loose: new Set(), typed: {} });

/** The draft with other clues. What was written about the old ones' answer no longer holds. */
export const redrawn = (draft: Draft, puzzle: Puzzle): Draft => ({
  ...draft,
  puzzle: withPlaces(puzzle, puzzle.attached.places).attach({ solution: undefined, progress: undefined }),
});

/** A key's `editing` vouches for the type of its value. */
export const keyOfKind = <Value>({ keys }: Genre, kind: KeyEditing["kind"]): ClueKey<Value> | undefined =>
  keys?.find(({ editing }) => editing?.kind === kind) as ClueKey<Value> | undefined;

/** The areas that are set by their borders. A draft has room for the loose borders of one key only, so others are painted. */
export function borderedKey(genre: Genre): ClueKey<Areas> | undefined {
  const plain = genre.keys?.find(({ editing }) => editing?.kind === "areas" && !editing.dashed);
  return (plain as ClueKey<Areas> | undefined) ?? keyOfKind(genre, "areas");
}

/** Whether a key's areas are cages, drawn over others. */
export const isCaged = (genre: Genre, key: ClueKey): boolean =>
  key.editing?.kind === "areas" && key.editing.dashed === true && key !== borderedKey(genre);

/** Every border that the picture of a genre with areas shows. */
export function bordersOn({ puzzle, loose }: Draft): number[] {
  const { grid } = puzzle;
  const key = borderedKey(puzzle.genre);
  const parting = key ? [...grid.edges.keys()].filter((edge) => partsAreas(grid, puzzle.get(key), edge)) : [];
  return [...loose, ...walledEdges(puzzle), ...parting];
}

/** The draft with the areas that these borders make. Where a border inside an area is a clue, it counts as one. */
export function withBorders(draft: Draft, borders: ReadonlySet<number>): Draft {
  const { grid, genre } = draft.puzzle;
  const key = borderedKey(genre);
  if (!key) return draft;
  const areas = areasWithin(grid, (edge) => borders.has(edge));
  const [puzzle, loose] = [
    draft.puzzle.with(key, areas),
    [...borders].filter((edge) => !partsAreas(grid, areas, edge)),
  ];
  return takesWalls(genre)
    ? { ...draft, puzzle: withWalls(puzzle, loose), loose: new Set() }
    : { ...draft, puzzle, loose: new Set(loose) };
}

export function orElse<Value>(attempt: () => Value, otherwise: (error: unknown) => Value): Value {
  try {
    return attempt();
  } catch (error) {
    return otherwise(error);
  }
}

/** Why the numbers of the answer make no sense with this size and these settings. No grid can be drawn then. */
export const answerFault = (puzzle: Puzzle): string | undefined =>
  orElse(() => void puzzle.genre.answer.map((layer) => layer.values?.(puzzle)), plainMessage);

/** Whether a key is set in a field, and not drawn. */
export const isSetting = ({ editing }: ClueKey): boolean => !editing || "caption" in editing;

/** What a setting's field shows. A key that says nothing of editing is written as in a file. */
export function settingText({ puzzle, typed }: Draft, key: ClueKey): string {
  const written = key.write?.(puzzle.get(key), puzzle) ?? {};
  return typed[key.keys[0]] ?? (key.editing ? String(written[key.keys[0]] ?? "") : yamlOf(written));
}

/** Sets a key through its own reader, so that it is refused as it would be in a file, and for the same reason. */
export function withKeyText(puzzle: Puzzle, key: ClueKey, file: string): Puzzle {
  const [document = { problem: "It is empty." }] = readDocuments(file);
  if ("problem" in document) throw new InputError(document.problem);
  if (document.root.kind !== "mapping") throw new InputError(`It should begin with "${key.keys[0]}:".`);
  return puzzle.with(key, key.read(document.root, puzzle));
}

function applied(puzzle: Puzzle, key: ClueKey, text: string): Puzzle {
  const { editing, keys } = key;
  // A choice may not suit the grid yet, as a symmetry while its walls are half drawn. The verdict then says so.
  if (editing?.kind === "choice" && editing.choices.includes(text)) return puzzle.with(key, text);
  return withKeyText(puzzle, key, editing ? jsonOf({ [keys[0]]: text }) : text);
}

export function withSetting(draft: Draft, key: ClueKey, text: string): Draft {
  const { [key.keys[0]]: _, ...typed } = draft.typed;
  try {
    return { ...draft, puzzle: applied(draft.puzzle, key, text), typed };
  } catch {
    return { ...draft, typed: { ...typed, [key.keys[0]]: text } };
  }
}

/** Why what stands in a setting's field cannot be read. */
export function settingFault({ puzzle, typed }: Draft, key: ClueKey): string | undefined {
  try {
    if (key.keys[0] in typed) applied(puzzle, key, typed[key.keys[0]]);
    return undefined;
  } catch (error) {
    return plainMessage(error);
  }
}
