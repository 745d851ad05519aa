import { NAMED } from "../../../src/genres/koswara/mysterious-fillomino/named.ts";
import {
  ARRANGEMENTS,
  CONTACTS,
  PROPERTIES,
  RELATIONS,
  WHOLES,
} from "../../../src/genres/koswara/mysterious-fillomino/vocabulary.ts";

/** The words of a vocabulary, with its few least numbers in those that take one. */
export const wordsOf = ({ words, families }, numbers = 3) =>
  [...words, ...families.flatMap(({ least, make }) => Array.from({ length: numbers }, (_, i) => make(least + i)))].map(
    ({ name }) => name,
  );

function randomPhrase(random) {
  const word = (vocabulary) => random.pick(wordsOf(vocabulary, 5));
  const property = () => `${random.chance(0.2) ? "non-" : ""}${word(PROPERTIES)}`;
  const quantifier = random.pick(["every", "no"]);
  return random.pick([
    () => random.pick(NAMED).name,
    () => word(WHOLES),
    () => `${quantifier} ${property()}`,
    () => `${quantifier} ${property()} is ${property()}`,
    () => `${property()} ${word(ARRANGEMENTS)}`,
    () => `${word(CONTACTS)} ${random.pick(["always", "never", "never", "sometimes"])} ${word(RELATIONS)}`,
    () => `${randomPhrase(random)} and ${randomPhrase(random)}`,
  ])();
}

const SWAPS = {
  "left-right": [["mirror-diagonal", "mirror-antidiagonal"]],
  diagonal: [
    ["mirror-left-right", "mirror-top-bottom"],
    ["wide", "tall"],
    ["in-row", "in-column"],
  ],
};

const variant = {
  make: (random) => ({ variant: randomPhrase(random) }),
  move(file, mirror) {
    const swapped = new Map(SWAPS[mirror.name].flatMap((pair) => [pair, pair.toReversed()]));
    const words = new RegExp([...swapped.keys()].join("|"), "g");
    return { variant: file.variant?.replace(words, (word) => swapped.get(word)) };
  },
};

/** It names no direction in any file that the suite mirrors, so it can stay as it is. */
const example = { make: () => ({}) };

export default { variant, example };
