// The order of the search: from what setters commonly invent down to what usually fits by accident.
// Of restrictions that say the same, such as "every odd" and "no even", only one is listed.
import { pairs, range } from "../../../base/lists.ts";
import { NAMED } from "./named.ts";
import { allOf, type Restriction } from "./restriction.ts";
import { readRestriction } from "./syntax.ts";

const words = (text: string): string[] => text.split(" ");
const series = (stem: string, least: number, most: number): string[] =>
  range(most - least + 1).map((i) => `${stem}-${least + i}`);

/** Every phrase that takes one word from each slot. */
function phrases(...slots: (string | readonly string[])[]): string[] {
  return slots
    .map((slot) => (typeof slot === "string" ? words(slot) : slot))
    .reduce<string[]>((starts, slot) => starts.flatMap((start) => slot.map((word) => `${start} ${word}`.trim())), [""]);
}

const SHAPES = "rectangle square straight ell snake tree path holds-2x2 half-turn mirror any-symmetry";
const CLASSES = "odd even prime non-prime numbered non-numbered rectangle non-rectangle";

const common = (): string[] => [
  ...phrases("every", "straight snake path holds-2x2 mirror any-symmetry on-rim numbered"),
  ...phrases("no", "square straight ell snake path half-turn any-symmetry"),
  ...phrases("adjacent", "never", "same-parity divisible"),
  ...phrases("adjacent", "always", "differ-by-1 divisible coprime"),
  ...phrases("adjacent", "sometimes", "differ-by-1"),
  ...phrases("anywhere", "never", "same-shape equal-size other-shape"),
];

const familiar = (): string[] => [
  ...phrases("every", "square strict-snake tree branched odd even prime max-clues-1 clues-2 mirror-straight"),
  ...phrases("no", "mirror branched tree run-3 run-4 inner-clue"),
  ...phrases("odd even", "connected apart"),
  ...phrases("adjacent", "never", "differ-by-2 ratio-2 divisible-above-1 coprime kropki nested"),
  ...phrases("adjacent", "always", "within-2 kropki nested"),
  ...phrases("touching", "never", "differ-by-1"),
  ...phrases("corner in-line", "never", "same-shape"),
  ...phrases("knight in-row in-column", "never", "equal-size"),
  ...phrases("corner", "always sometimes", "equal-size"),
  ...phrases("anywhere", "never", "same-pose other-pose"),
  "three-colours",
];

const rare = (): string[] => [
  ...phrases("every no", "tee quarter-turn mirror-slanted square-box wide tall"),
  ...phrases("every no", "mirror-left-right mirror-top-bottom mirror-diagonal mirror-antidiagonal"),
  ...phrases("every", "off-rim end-clue inner-clue min-clues-2 max-clues-2 run-3 within-box-3"),
  ...phrases("every", [...series("min-size", 2, 4), ...series("max-size", 3, 6)]),
  ...phrases("no", "end-clue strict-snake mirror-straight holed prime clues-1 run-5 multiple-of-3"),
  ...phrases("prime non-prime numbered non-numbered rectangle non-rectangle", "connected apart"),
  ...phrases("odd even", "no-pool in-every-line beside-all"),
  ...phrases("size-1", "in-every-line beside-all per-line-1 per-line-2"),
  ...phrases("non-size-1", "connected no-pool"),
  ...phrases("every no", "odd even", "is", "rectangle straight snake half-turn holds-2x2"),
  ...phrases("adjacent", "never", "differ-by-3 within-2 same-mod-3 sum-5 sum-10 form-rectangle one-edge"),
  ...phrases("adjacent", "always", "differ-by-2 within-3 one-edge"),
  ...phrases("adjacent", "sometimes", "ratio-2 same-parity divisible-above-1"),
  ...phrases("corner", "always never", "same-parity"),
  ...phrases("corner", "never", "differ-by-1 same-pose other-shape"),
  ...phrases("in-line", "never", "differ-by-1 same-pose other-shape"),
  ...phrases("in-line anywhere", "sometimes", "equal-size same-shape"),
  ...["no-fault-line", "half-turn-borders", ...series("max-border", 2, 3)],
  ...[...series("neighbours", 2, 4), ...series("min-neighbours", 3, 4), ...series("max-neighbours", 3, 5)],
  ...phrases("odd even", "connected").map((phrase) => `${phrase} and ${words(phrase)[0]} no-pool`),
];

function contrived(): string[] {
  const relations = [
    ...words("equal-size same-parity divisible divisible-above-1 coprime kropki same-shape same-pose nested"),
    ...[...series("differ-by", 1, 5), ...series("within", 2, 5), ...series("ratio", 2, 3), ...series("sum", 3, 12)],
    ...[...series("max-sum", 5, 12), ...series("same-mod", 3, 4), "form-rectangle"],
  ];
  const properties = [
    ...[...series("size", 2, 9), ...series("multiple-of", 3, 5), ...series("bends", 2, 3), ...series("ends", 0, 4)],
    ...[...series("clues", 2, 3), ...series("within-box", 2, 5), "run-6"],
  ];
  return [
    ...phrases("every no", properties),
    ...phrases("every", [...series("min-size", 5, 6), ...series("max-size", 7, 9), "max-size-2"]),
    ...phrases("every no", "odd even numbered non-numbered on-rim non-on-rim min-size-3 min-size-4", "is", SHAPES),
    ...phrases("every no", "numbered non-numbered on-rim non-on-rim", "is", "odd size-1"),
    ...phrases("every no", "on-rim non-on-rim", "is", "numbered"),
    ...phrases(
      `${CLASSES} square straight ell snake holds-2x2 half-turn non-half-turn`,
      "connected apart no-pool beside-all in-every-line",
    ),
    ...phrases("non-on-rim", "connected apart"),
    ...phrases(series("size", 2, 5), "beside-all in-every-line"),
    ...phrases("odd even", series("per-line", 1, 4)),
    ...phrases("adjacent corner touching in-line", "always never", relations),
    ...phrases("adjacent touching", "sometimes", relations),
    ...[...series("max-border", 4, 5), ...series("max-neighbours", 6, 7)],
  ];
}

let written: Restriction[][] | undefined;

/** The restrictions of each rank, simplest first. Pairs come last, made of the simple ones that `isUseful` accepts. */
export function* ranks(isUseful: (restriction: Restriction) => boolean): Generator<readonly Restriction[]> {
  yield NAMED;
  const seen = new Set<string>();
  const isNew = (name: string): boolean => seen.size < seen.add(name).size;
  written ??= [common, familiar, rare, contrived].map((rank) => rank().filter(isNew).map(readRestriction));
  yield* written;
  yield [...pairs([...NAMED, ...written[0], ...written[1]].filter(isUseful))].map(allOf);
}
