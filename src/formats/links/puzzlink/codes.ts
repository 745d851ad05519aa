// The codes that only one or two genres of puzz.link use.
import { sumsIn } from "./clues.ts";
import { type Body, type Code, empties, hex, numbers, writeGap } from "./sections.ts";

export const blackCells: Code = {
  firstGap: "a",
  read: (body) => (body.take(/7/) ? ["#"] : undefined),
  write: (token) => (token === "#" ? "7" : undefined),
};

/** One digit holds a clue and up to two empty cells after it. `unknown` is our token for a clue without a value. */
export const sideCounts = (unknown: string): Code => ({
  firstGap: "g",
  read(body) {
    if (body.take(/\./)) return [unknown];
    const value = Number.parseInt(body.take(/[\da-e]/) ?? "", 16);
    return Number.isNaN(value) ? undefined : [`${value % 5}`, ...empties(Math.floor(value / 5))];
  },
  write: (token) => (token === unknown ? "." : /^0*[0-4]$/.test(token) ? `${Number(token)}` : undefined),
});

export function writeSideCounts(tokens: readonly string[], unknown: string): string {
  let [text, gap] = ["", 0];
  const isEmpty = (cell: number): boolean => (tokens[cell] ?? ".") === ".";
  for (let cell = 0; cell < tokens.length; cell++) {
    const token = tokens[cell];
    if (token === ".") gap++;
    else {
      const after = token === unknown || !isEmpty(cell + 1) ? 0 : isEmpty(cell + 2) ? 2 : 1;
      text += writeGap(gap, "g") + (token === unknown ? "." : hex(Number(token) + 5 * after, 1));
      [gap, cell] = [0, cell + after];
    }
  }
  return text + writeGap(gap, "g");
}

export const ARROWS = ["", "^", "v", "<", ">"];

/** A number without an arrow is read as that number, which is no token of Yajilin. */
export const arrows: Code = {
  firstGap: "a",
  read(body) {
    if (body.take(/\+|0\./)) return ["#"];
    const code = body.take(/[0-4][\da-f.]|[5-9][\da-f]{2}|-[0-4][\da-f]{3}/)?.replace("-", "");
    if (!code) return undefined;
    return [`${code[1] === "." ? "?" : Number.parseInt(code.slice(1), 16)}${ARROWS[Number(code[0]) % 5]}`];
  },
  write(token) {
    if (token === "#") return "0.";
    const [way, count] = [ARROWS.indexOf(token.slice(-1)), token.slice(0, -1)];
    if (way < 0) return undefined;
    if (count === "?") return `${way}.`;
    const value = Number(count);
    if (value < 256) return value < 16 ? way + hex(value, 1) : way + 5 + hex(value, 2);
    return value < 4096 ? `-${way}${hex(value, 3)}` : undefined;
  },
};

/** On an edge: `<` if the left or upper cell is the smaller, `>` if it is the larger, or else their difference. */
export const signs: Code = {
  firstGap: "i",
  read: (body) => (body.take(/g/) ? ["<"] : body.take(/h/) ? [">"] : numbers().read(body)),
  write: (sign) => (sign === "<" ? "g" : sign === ">" ? "h" : numbers().write(sign)),
};

export const inBase36: Code = {
  read(body) {
    if (body.take(/[%@]/)) return ["?"];
    const code = body.take(/[\da-z]|-[\da-z]{2}/);
    return code === undefined ? undefined : [`${Number.parseInt(code.replace("-", ""), 36)}`];
  },
  write(token) {
    const code = /^\d+$/.test(token) ? Number(token).toString(36) : "";
    return code.length === 1 ? code : code.length === 2 ? `-${code}` : undefined;
  },
};

/** A list of several runs is two digits of base 36: from `first` on, a number with a digit for each run, 0 for a `?`. */
const RUN_LISTS = [
  { length: 2, first: 360, base: 6 },
  { length: 3, first: 396, base: 4 },
  { length: 4, first: 460, base: 2 },
];

export const ringCounts: Code = {
  firstGap: "g",
  read(body) {
    const code = body.take(/[\d.]|[a-c][\da-z]|d[0-7]/);
    if (code === undefined) return undefined;
    const value = Number.parseInt(code, 36);
    const list = RUN_LISTS.findLast(({ first }) => value >= first);
    if (!list) return [code === "9" ? "1/1/1/1" : code.replace(".", "?")];
    return [[...(value - list.first).toString(list.base).padStart(list.length, "0")].join("/").replaceAll("0", "?")];
  },
  write(token) {
    if (token === "1/1/1/1") return "9";
    if (/^[0-8?]$/.test(token)) return token.replace("?", ".");
    const runs = token.split("/");
    const list = RUN_LISTS.find(({ length }) => length === runs.length);
    if (!list || !runs.every((run) => run === "?" || (/^[1-9]$/.test(run) && Number(run) < list.base)))
      return undefined;
    return (list.first + Number.parseInt(runs.join("").replaceAll("?", "0"), list.base)).toString(36);
  },
};

const SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Empty for a sum that is not given. */
export function readSum(body: Body): string | undefined {
  const code = body.take(/[\da-jA-Z-]/);
  return code && (code === "-" ? "" : `${SUMS.indexOf(code)}`);
}

export const writeSum = (sum: string): string | undefined => (sum === "" ? "-" : SUMS[Number(sum)]);

export const splitCells: Code = {
  firstGap: "k",
  read(body) {
    if (body.take(/\./)) return ["#"];
    const [down, across] = [readSum(body), readSum(body)];
    return down === undefined || across === undefined ? undefined : [`${down}\\${across}`];
  },
  write(token) {
    if (token === "#" || token === "\\") return ".";
    const codes = /^\d*\\\d*$/.test(token) ? sumsIn(token).map(writeSum) : [undefined];
    return codes.includes(undefined) ? undefined : codes.join("");
  },
};
