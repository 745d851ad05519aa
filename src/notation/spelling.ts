// The ways in which keyboards, input methods and word processors spell what a file holds in ASCII.

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const DASHES = /[\u2010-\u2015\u2212\u30fc]/g;

export const visible = (text: string): string => text.replace(INVISIBLE, "");

/** Normalising can make a text 18 times as long. */
const LONGEST_TO_NORMALISE = 100_000;

/** Full-width forms, odd spaces and odd dashes as their plain selves. */
export function plainText(text: string): string {
  if (text.length > LONGEST_TO_NORMALISE || !/[^\0-\x7f]/.test(text)) return text;
  return visible(text).normalize("NFKC").replace(DASHES, "-").replaceAll("、", ",");
}

/** A key or a name, such as `region-size`, from `Region Size` or `REGION_SIZE`. */
export const normalKey = (text: string): string =>
  plainText(text)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

/** For each token, the signs that people draw it with. */
const SIGNS: readonly (readonly [token: string, signs: string])[] = [
  [".", "-_·・。"],
  ["#", "■█⬛"],
  ["x", "×✕✖"],
  ["w", "○◯⚪"],
  ["b", "●⚫"],
  ["o", "○◯⚪"],
  ["^", "↑⬆⇧▲"],
  [">", "→➡⇨▶"],
  ["v", "↓⬇⇩▼"],
  ["<", "←⬅⇦◀"],
];

/** What a token may stand for, the likeliest first. An arrow may be a letter: `0n` for north, or `0u` for up. */
export function spellings(token: string): string[] {
  const plain = plainText(token);
  const drawn = SIGNS.flatMap(([meant, signs]) => {
    if (plain.length === 1) return signs.includes(plain) ? meant : [];
    if (!"^>v<".includes(meant)) return [];
    if (signs.includes(plain.slice(-1))) return plain.slice(0, -1) + meant;
    return signs.includes(plain.charAt(0)) ? plain.slice(1) + meant : [];
  });
  const lettered = plain.toLowerCase().replace(/(?<=^[\d?]+)[neswurdl]$/, (way) => "^>v<"["neswurdl".indexOf(way) % 4]);
  return [plain, plain.toLowerCase(), plain.toUpperCase(), ...drawn, lettered];
}

export type IsToken = (token: string) => boolean;

/** The token that is meant, or undefined. One that is right as it stands is never changed, and a blank is a dot. */
export function meantToken(token: string, isToken: IsToken): string | undefined {
  if (token === "" || token === ".") return ".";
  return isToken(token) ? token : spellings(token).find((spelt) => spelt === "." || isToken(spelt));
}

/** Any text is a label, and its case tells it from others. */
export const isLabel: IsToken = (token) => plainText(token) === token;

export const isEmptySign = (token: string): boolean => token !== "" && meantToken(token, () => false) === ".";

/** A row without spaces. Word processors join three dots into one character. */
export const charactersOf = (word: string): string[] => [...word.replaceAll("…", "...")];
