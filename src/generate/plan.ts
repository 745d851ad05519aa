// A genre without a recipe gets a plan for each try: from its base's recipe if it has one, and from its rules' forms.
import type { Random } from "../base/random.ts";
import { type Areas, blobs, rectangles } from "../clues/area-layouts.ts";
import { blocked, closesCell } from "../clues/tokens.ts";
import type { Difficulty } from "../explain/rating.ts";
import { oddGroups, oddRegions } from "../genres/appeal.ts";
import type { Grid } from "../grid/grid.ts";
import type { AnswerKind, ClueKey, Genre, Rule, TokenKind } from "../puzzle/genre.ts";
import { kindOf, Puzzle } from "../puzzle/puzzle.ts";
import type { KeySetting, Recipe, Seeding } from "../puzzle/recipe.ts";
import type { Chooser, Option } from "./chooser.ts";
import type { Design } from "./designs/design.ts";
import {
  cluesSpeakOfAreas,
  demandingRules,
  demandsTokens,
  groupedColour,
  hasCipher,
  isHidden,
  isVague,
  spansClues,
  waitingRules,
  wallsShapeAnswer,
} from "./survey.ts";

export interface Plan extends Recipe {
  /** Nobody has tuned it to the genre, so the generator uses all its means, and takes its figures lightly. */
  readonly isGuess?: boolean;
  /** A solution is drawn under these rules alone. Clues and areas are then fitted to it until the rest hold too. */
  readonly looseRules?: readonly Rule[];
  /** A genre that has the same solutions while no clue shows a number, and finds them sooner. */
  readonly drawnAs?: Genre;
  /** Other solutions are first fought by changing the clues round the one that is meant. */
  readonly corners?: boolean;
  /** Numbers are written as letters wherever they can be. */
  readonly enciphers?: boolean;
  /** It is rated as seldom as can be, even if it then keeps some clues too many. */
  readonly isSlowToRate?: boolean;
  /** It makes the solution first, and lays clues round it. */
  readonly design?: Design;
  /** The one that is asked for, which a design may lay its clues to suit. */
  readonly difficulty?: Difficulty;
  /** The kinds of token that the design lays. */
  readonly laid?: readonly TokenKind[];
  /** By key, in place of its own `setting`. */
  readonly layouts?: ReadonlyMap<ClueKey, KeySetting<unknown>>;
}

export interface Planned {
  readonly plan: Plan;
  /** With its areas and its settings, and no clue. */
  readonly blank: Puzzle;
}

const USUAL_FULLNESS: Partial<Record<AnswerKind, number>> = {
  cells: 0.45,
  "cell-lines": 0.45,
  "dot-lines": 0.5,
  regions: 0.5,
  "sized-regions": 0.5,
};
const USUAL_SHARE_OF_OBJECTS = 0.22;
const LARGEST_GROUP = 8;
const SMALL_GROUP = 5;
/** A sparse puzzle with hidden layers or numbers is seldom fit for people, and it takes long to find that out. */
const THINNING_WITH_UNKNOWNS = 0.15;

export function planFor(genre: Genre, grid: Grid, chooser: Chooser, random: Random, difficulty?: Difficulty): Planned {
  const inherited = inheritedRecipe(genre);
  const layouts = new Map<ClueKey, KeySetting<unknown>>();
  let blank = Puzzle.of(genre, grid);
  for (const key of genre.keys ?? []) {
    const setting = key.setting && chooser.pick(key.keys[0], layoutsOf(key, key.setting, blank));
    if (setting) layouts.set(key, setting);
    blank = blank.with(key, setting?.start(blank, random));
  }
  const dropped = chooser.pick("rules", droppings(blank, inherited));
  const seeds = chooser.pick("seeds", seedings(blank, inherited));
  const areas = genre.keys?.find(({ editing }) => editing?.kind === "areas");
  const isFirstOfArea = (puzzle: Puzzle, cell: number): boolean => {
    const { all, indexAt } = puzzle.get(areas as ClueKey<Areas>);
    return all[indexAt[cell]][0] === cell;
  };
  const [{ kind, object }] = genre.answer;
  const fullness = inherited.fullness ?? (object ? USUAL_SHARE_OF_OBJECTS : USUAL_FULLNESS[kind]);
  const plan: Plan = {
    ...inherited,
    isGuess: true,
    ...(difficulty !== "hard" &&
      difficulty !== "expert" &&
      genre.rules.some((rule) => isHidden(genre, rule)) && {
        thinning: THINNING_WITH_UNKNOWNS,
        isSlowToRate: !difficulty,
      }),
    layouts,
    seeds,
    readOff: seeds === inherited.seeds || !inherited.seeds ? inherited.readOff : undefined,
    looseRules: dropped.length > 0 ? genre.rules.filter((rule) => !dropped.includes(rule)) : undefined,
    drawnAs: undisguised(genre, dropped),
    corners: (areas && genre.grid.length === 0) || chooser.pick("corners", either(0.7)),
    enciphers: hasCipher(genre) && chooser.pick("letters", either(seeds.length > 0 ? 0.7 : 1.3)),
    fullness: chooser.pick("fullness", [
      [1, fullness],
      [0.5, fullness && 0.75 * fullness],
      [0.5, fullness && 1.2 * fullness],
    ]),
    flaws: chooser.pick("groups", [
      [1, inherited.flaws ?? flawsOf(genre, LARGEST_GROUP)],
      // Small groups leave less in doubt.
      [dropped.length > 0 ? 2 : 0.6, flawsOf(genre, SMALL_GROUP) ?? inherited.flaws],
    ]),
    isPlaceForClue: areas && cluesSpeakOfAreas(genre) && chooser.pick("places", either(2)) ? isFirstOfArea : undefined,
  };
  return { plan, blank };
}

/** The base of a twist that only disguises its numbers, unless the disguise asks for some and is not among `dropped`. */
function undisguised(genre: Genre, dropped: readonly Rule[]): Genre | undefined {
  const { base, file = {} } = genre.source ?? {};
  const changes = ["clues", "answer", "hidden", "rules", "without"].some((key) => key in file);
  const isSame = genre.rules.every((rule) =>
    base?.rules.includes(rule)
      ? !dropped.includes(rule)
      : rule.id !== "liars" || dropped.includes(rule) || file.numbers === "all lie",
  );
  return "numbers" in file && !changes && isSame ? base : undefined;
}

const either = (promiseOfYes: number): Option<boolean>[] => [
  [1, false],
  [promiseOfYes, true],
];

/** What a twist can keep of its base's recipe. The kinds in that are the base's, so they are looked up again. */
export function inheritedRecipe(genre: Genre): Recipe {
  const base = genre.source?.base;
  if (!base?.recipe) return {};
  const { seeds, readOff, fullness, flaws, thinning, swapsClues, refuses, withSymmetry, finish, hasMargins } =
    base.recipe;
  const again = (kinds: readonly TokenKind[]): TokenKind[] =>
    genre.grid.filter(({ name, id }) => kinds.some((kind) => (name ? kind.name === name : kind.id === id)));
  const added = genre.grid.filter((kind) => !again(base.grid).includes(kind));
  const kept = seeds
    ?.filter(({ tokens }) => tokens.every((token) => kindOf(genre, token)))
    .map((seeding) => {
      // A new kind of clue with a number may well take the same places as the old ones.
      const becomes = seeding.becomes && [...again(seeding.becomes), ...added.filter(({ parts }) => parts)];
      return becomes?.length ? { ...seeding, becomes } : { ...seeding, becomes: undefined, alwaysReplaced: false };
    });
  const hasLayers = base.answer.every(
    ({ name, kind }, i) => genre.answer[i]?.name === name && genre.answer[i].kind === kind,
  );
  const hasKeys = (base.keys ?? []).every((key) => genre.keys?.includes(key));
  const hasRules = base.rules.every((rule) => genre.rules.includes(rule));
  return {
    seeds: kept?.length ? kept : undefined,
    readOff: readOff && [...added, ...again(readOff)],
    ...(hasLayers && { fullness, flaws, thinning, swapsClues }),
    ...(hasKeys && { withSymmetry, hasMargins }),
    ...(hasKeys && genre.resolve && { finish }),
    ...(hasLayers && hasKeys && hasRules && { refuses }),
  };
}

function flawsOf(genre: Genre, most: number): Recipe["flaws"] {
  const has = (layer: string, kinds: RegExp): boolean =>
    genre.answer.some(({ name, kind }) => name === layer && kinds.test(kind));
  if (has("regions", /regions$/)) return oddRegions(most);
  const colour = has("shading", /^cells$/) ? groupedColour(genre) : undefined;
  return colour === undefined ? undefined : oddGroups(colour, most);
}

/** `puzzle` has the keys that come before this one. */
function layoutsOf(key: ClueKey, own: KeySetting<unknown>, puzzle: Puzzle): Option<KeySetting<unknown>>[] {
  const { editing } = key;
  if (editing?.kind === "areas") {
    const { genre } = puzzle;
    const isBare = genre.grid.length === 0;
    const areSmall = !isBare && genre.answer.some(({ kind }) => kind === "numbers");
    return [
      [own.isGuess ? 1 : 3, own],
      [isBare ? 1.1 : 0.5, blobs(({ height }) => height)],
      [areSmall ? 2 : 0.6, blobs(({ size }) => size / 2.7)],
      [0.8, blobs(({ size }) => size / 4.5)],
      [0.4, rectangles],
    ];
  }
  if (editing?.kind !== "number" || editing.optional) return [[1, own]];
  const { width, height, size } = puzzle.grid;
  const side = Math.max(width, height);
  const guesses: Option<number>[] = setsRange(key, puzzle)
    ? [
        [1, side],
        [0.6, side + 1],
        [0.6, side - 1],
        [0.3, Math.ceil(side / 2)],
        [0.3, 9],
      ]
    : [
        [1, Math.max(1, Math.floor(side / 4.5))],
        ...[1, 2, 3, 4].map((value): Option<number> => [0.6, value]),
        ...[side, Math.round(size / 5), Math.round(size / 3)].map((value): Option<number> => [0.4, value]),
      ];
  return [
    [own.isGuess ? 0.3 : 3, own],
    ...guesses.map(
      ([promise, value]): Option<KeySetting<unknown>> => [promise, { start: () => Math.max(editing.least, value) }],
    ),
  ];
}

/** Whether a setting bounds the numbers that the solver writes. */
function setsRange(key: ClueKey, { genre }: Puzzle): boolean {
  const name = key.keys[0];
  const layers = JSON.stringify([genre.source?.file.answer, genre.source?.base?.source?.file.answer]);
  return new RegExp(`numbers from [^"]*\\b${name}\\b`).test(layers);
}

/** The rules that a solution may be drawn without. */
function droppings(blank: Puzzle, inherited: Recipe): Option<readonly Rule[]>[] {
  const { genre } = blank;
  const demanding = demandingRules(blank);
  // The base's seeds already meet the base's demands.
  const isMet = (rule: Rule): boolean =>
    inherited.seeds !== undefined && genre.source?.base?.rules.includes(rule) === true;
  const unmet = demanding.filter((rule) => !isMet(rule));
  return [
    [1, []],
    ...(spansClues(genre) && !inherited.seeds ? [[2, waitingRules(blank)] as const] : []),
    ...(unmet.length > 0 ? [[0.9, unmet] as const] : []),
    ...(unmet.length < demanding.length ? [[0.3, demanding] as const] : []),
    ...(unmet.length > 1 ? unmet.map((rule) => [0.4, [rule]] as const) : []),
  ];
}

/** Such a clue speaks of the cells below it and right of it, as in Kakuro. */
function isSplit(kind: TokenKind): boolean {
  const figure = kind.figure(0, kind.read(kind.samples[0]));
  return figure.shape === "token" && figure.look === "split";
}

const topAndLeft = ({ rows, columns }: Grid): number[] => [...rows[0], ...columns[0]];

function seedings(blank: Puzzle, inherited: Recipe): Option<readonly Seeding[]>[] {
  const { genre } = blank;
  const telling = genre.grid.filter(({ parts }) => parts);
  const options: Option<readonly Seeding[]>[] = inherited.seeds ? [[3, inherited.seeds]] : [];
  const isDemanded = demandsTokens(blank);
  const sow = (promise: number, seeding: Omit<Seeding, "share">, shares: readonly number[]): void => {
    for (const [i, share] of shares.entries()) options.push([promise * 0.8 ** i, [{ ...seeding, share }]]);
  };
  const hasWalls = genre.grid.some(({ id }) => id === blocked.id) && wallsShapeAnswer(blank);
  if (hasWalls) {
    const closing = telling.filter(closesCell);
    const shares = genre.answer[0].kind === "numbers" ? [0.28, 0.2, 0.36] : [0.12, 0.2, 0.28];
    if (closing.some(isSplit)) sow(2, { tokens: ["#"], becomes: closing, alwaysAt: topAndLeft }, [0.42, 0.5]);
    sow(1.2, { tokens: ["#"], becomes: closing.length > 0 ? closing : undefined }, shares);
    if (closing.length < telling.length && isDemanded) sow(1.3, { tokens: ["#"], becomes: telling }, [0.12]);
  }
  // A rule that calls for clues may be content with their places.
  for (const kind of isDemanded ? genre.grid.filter((each) => !each.parts && each.id !== blocked.id) : []) {
    const becomes = isVague(kind) && telling.length > 0 ? telling : undefined;
    sow(1.1, { tokens: kind.samples, becomes, alwaysReplaced: becomes && kind.id === "?" }, [0.16, 0.22]);
  }
  if (spansClues(genre) && !inherited.seeds && telling.length > 0)
    sow(2, { tokens: telling[0].samples.slice(0, 1), becomes: telling }, [0.3, 0.22]);
  // Clues that close their cells cannot be added to a finished answer either.
  if (!hasWalls && wallsShapeAnswer(blank))
    for (const kind of telling.filter(closesCell))
      sow(1.1, { tokens: kind.samples.filter((token) => !/[2-9]/.test(token)), becomes: [kind] }, [0.12]);
  return [...options, [hasWalls || inherited.seeds ? 0.3 : genre.source?.base?.recipe ? 3 : 1, []]];
}
