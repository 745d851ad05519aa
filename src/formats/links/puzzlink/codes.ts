// The codes that only one genre of puzz.link uses.
import { type Code, empties, hex, numbers, writeGap } from "./sections.ts";

export const blackCells: Code = {
  firstGap: "a",
  read: (body) => (body.take(/7/) ? ["#"] : undefined),
  write: (token) => (token === "#" ? "7" : undefined),
};

/** One digit holds a clue and up to two empty cells after it. */
export const sideCounts: Code = {
  firstGap: "g",
  read(body) {
    if (body.take(/\./)) return ["?"];
    const value = Number.parseInt(body.take(/[\da-e]/) ?? "", 16);
    return Number.isNaN(value) ? undefined : [`${value % 5}`, ...empties(Math.floor(value / 5))];
  },
  write: (token) => (token === "?" ? "." : /^0*[0-4]$/.test(token) ? `${Number(token)}` : undefined),
};

export function writeSideCounts(tokens: readonly string[]): string {
  let [text, gap] = ["", 0];
  const isEmpty = (cell: number): boolean => (tokens[cell] ?? ".") === ".";
  for (let cell = 0; cell < tokens.length; cell++) {
    const token = tokens[cell];
    if (token === ".") gap++;
    else {
      const after = token === "?" || !isEmpty(cell + 1) ? 0 : isEmpty(cell + 2) ? 2 : 1;
      text += writeGap(gap, "g") + (token === "?" ? "." : hex(Number(token) + 5 * after, 1));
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
