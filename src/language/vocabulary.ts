import { groupBy } from "../base/lists.ts";
import { Grid } from "../grid/grid.ts";
import type { Genre } from "../puzzle/genre.ts";
import { Puzzle } from "../puzzle/puzzle.ts";
import { namedClueWords, stockClueWords } from "./words/clues.ts";
import { LIST_WORDS, NUMBER_WORDS } from "./words/counting.ts";
import { NEARBY, PLACE_WORDS } from "./words/geometry.ts";
import { GROUP_WORDS } from "./words/groups.ts";
import { layerWords, symbolWords, type WordedLayer } from "./words/layers.ts";
import type { Word } from "./words/word.ts";

/** A word of one layer. It speaks of that layer whichever is preferred. */
export interface Meaning extends Word {
  readonly layer?: string;
}

const byName = (words: readonly Meaning[]): ReadonlyMap<string, Meaning[]> => groupBy(words, ({ name }) => name);

export const COMMON_WORDS: readonly Word[] = [...PLACE_WORDS, ...NUMBER_WORDS, ...LIST_WORDS, ...GROUP_WORDS];
/** Other words are defined by these. Files cannot use them, so they are free to change. */
export const INTERNAL_WORDS: ReadonlySet<string> = new Set([
  ...[
    "same-shape",
    "same-pose",
    "same-items",
    "item-at",
    "capacity",
    "dots-from",
    "edges-beyond",
    "ring-edges",
    "nowhere",
    "all-cell-pairs",
  ],
  ...Object.keys(NEARBY).flatMap((contact) => [`${contact}-cells`, `${contact}-sets`]),
]);
const COMMON = byName(COMMON_WORDS);

/** A layer's own name stands for its main word, unless it is the name of a kind. */
const USUAL_NAMES = ["shading", "numbers", "lines", "regions", "objects"];

const vocabularies = new WeakMap<object, { genre: Genre; vocabulary: Vocabulary }>();
const ownWords = new WeakMap<object, readonly Word[]>();

/** Gives a genre some words of its own. They go by its list of answer layers, which a copy with other rules shares. */
export const addWords = ({ answer }: Genre, words: readonly Word[]): void => void ownWords.set(answer, words);
export const addedWords = ({ answer }: Genre): readonly Word[] => ownWords.get(answer) ?? [];

export function vocabularyOf(genre: Genre): Vocabulary {
  const known = vocabularies.get(genre.answer);
  if (known?.genre.grid === genre.grid && known.genre.keys === genre.keys) return known.vocabulary;
  const vocabulary = new Vocabulary(genre, addedWords(genre));
  vocabularies.set(genre.answer, { genre, vocabulary });
  return vocabulary;
}

/** The words of one genre. */
export class Vocabulary {
  readonly layers: readonly WordedLayer[];
  private readonly stock: ReadonlyMap<string, Meaning[]>;
  private readonly named: ReadonlyMap<string, Meaning[]>;

  /** `more` take the place of any words with their names. */
  constructor(genre: Genre, more: readonly Word[] = []) {
    this.layers = [...genre.answer, ...(genre.hidden ?? [])];
    const isLeft = ({ name }: Word): boolean => !more.some((word) => word.name === name);
    const ofLayers = this.layers.map((layer) => layerWords(layer).map((word) => ({ ...word, layer: layer.name })));
    const aliases = this.layers.flatMap(({ name, kind, word }, i) =>
      ["cells", "numbers", "options"].includes(kind) && !USUAL_NAMES.includes(name) && !word && ofLayers[i][0]
        ? { ...ofLayers[i][0], name }
        : [],
    );
    const symbols = this.layers.flatMap((layer) => symbolWords(layer, Puzzle.of(genre, Grid.of(1, 1))));
    this.stock = byName([...more, ...ofLayers.flat(), ...stockClueWords(genre).filter(isLeft)]);
    this.named = byName([...namedClueWords(genre).filter(isLeft), ...aliases, ...symbols]);
  }

  /**
   * The meanings of a word, the likeliest first. A genre's own names hide the built-in words, so that a later release
   * can add some. But they do so only for rules that `know` them, and not for those of the genre's base.
   */
  meanings(name: string, knows: (name: string) => boolean, layer: string | undefined): Meaning[] {
    const stock = (this.stock.get(name) ?? []).toSorted(
      (a, b) => Number(b.layer === layer) - Number(a.layer === layer),
    );
    const [usual, named] = [[...(COMMON.get(name) ?? []), ...stock], this.named.get(name) ?? []];
    return knows(name) ? [...named, ...usual] : usual.length > 0 ? usual : named;
  }

  /** All that are worth offering. */
  get words(): Word[] {
    return [...[...this.named.values(), ...this.stock.values()].flat(), ...COMMON_WORDS].filter(({ means }) => means);
  }
}
