// The building blocks of a puzz.link body, each with its reader beside its writer.

import { InputError } from "../../../base/errors.ts";
import { range } from "../../../base/lists.ts";
import { quoted } from "../../../base/words.ts";

const BASE = 36;
const LAST_LETTER = 35;

export class Body {
  private position = 0;
  /** A section ended before it had all its items. */
  isShort = false;

  constructor(private readonly text: string) {}

  get rest(): string {
    return this.text.slice(this.position);
  }

  /** The next characters, if they have this form. */
  take(form: RegExp): string | undefined {
    const match = form.exec(this.text.slice(this.position, this.position + 8));
    if (match?.index !== 0) return undefined;
    this.position += match[0].length;
    return match[0];
  }

  /** `count` items, `.` where empty. `next` gives those of one code, or undefined if there is none. */
  items(count: number, next: () => readonly string[] | undefined): string[] {
    const items: string[] = [];
    while (items.length < count && this.position < this.text.length) items.push(...(next() ?? this.refuse()));
    if (items.length < count) this.isShort = true;
    return range(count).map((i) => items[i] ?? ".");
  }

  private refuse(): never {
    throw new InputError(
      `This link is damaged: ${quoted(this.rest)}, from character ${this.position + 1} of its clues, is no code of its genre.`,
    );
  }
}

export const empties = (count: number): string[] => range(count).map(() => ".");

/** How one item is written. The letters from `firstGap` to `z` stand for runs of empty items, and without it `.` for one. */
export interface Code {
  readonly firstGap?: string;
  read(body: Body): readonly string[] | undefined;
  /** Undefined for an item that has no code. */
  write(item: string): string | undefined;
}

export function readItems(body: Body, count: number, code: Code): string[] {
  const { firstGap } = code;
  if (!firstGap) return body.items(count, () => (body.take(/\./) ? ["."] : code.read(body)));
  const gaps = new RegExp(`[${firstGap}-z]`);
  return body.items(count, () => {
    const gap = body.take(gaps);
    return gap ? empties(Number.parseInt(gap, BASE) - Number.parseInt(firstGap, BASE) + 1) : code.read(body);
  });
}

export function writeGap(length: number, firstGap: string | undefined): string {
  if (!firstGap) return ".".repeat(length);
  const before = Number.parseInt(firstGap, BASE) - 1;
  const longest = LAST_LETTER - before;
  const rest = length % longest;
  return "z".repeat(Math.floor(length / longest)) + (rest > 0 ? (before + rest).toString(BASE) : "");
}

export function writeItems(items: readonly string[], code: Code): string {
  let [text, gap] = ["", 0];
  for (const item of items) {
    if (item === ".") gap++;
    else [text, gap] = [text + writeGap(gap, code.firstGap) + code.write(item), 0];
  }
  return text + writeGap(gap, code.firstGap);
}

export const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");

const NUMBER_FORMS = [
  { prefix: "", digits: 1, least: 0, offset: 0 },
  { prefix: "-", digits: 2, least: 16, offset: 0 },
  { prefix: "+", digits: 3, least: 256, offset: 0 },
  { prefix: "=", digits: 3, least: 4096, offset: 4096 },
  { prefix: "@", digits: 3, least: 8192, offset: 8192 },
  { prefix: "*", digits: 4, least: 12_240, offset: 12_240 },
  { prefix: "$", digits: 5, least: 77_776, offset: 77_776 },
];

/** Numbers up to `most`. `unknown` is our token for a clue without a value. */
export const numbers = (unknown = "?", most = Number.POSITIVE_INFINITY): Code => ({
  firstGap: "g",
  read(body) {
    if (body.take(/\./)) return [unknown];
    const code = body.take(/[\da-f]|-[\da-f]{2}|[+=@%][\da-f]{3}|\*[\da-f]{4}|\$[\da-f]{5}/)?.replace("%", "@");
    const form = NUMBER_FORMS.findLast(({ prefix }) => code?.startsWith(prefix));
    return code && form ? [`${form.offset + Number.parseInt(code.slice(form.prefix.length), 16)}`] : undefined;
  },
  write(item) {
    if (item === unknown) return ".";
    const value = /^\d+$/.test(item) ? Number(item) : Number.NaN;
    const form = value <= most ? NUMBER_FORMS.findLast(({ least }) => value >= least) : undefined;
    return form && form.prefix + hex(value - form.offset, form.digits);
  },
});

export function readBits(body: Body, count: number): boolean[] {
  const bits = body.items(count, () => {
    const digit = body.take(/[\da-v]/);
    return digit === undefined ? undefined : [...Number.parseInt(digit, 32).toString(2).padStart(5, "0")];
  });
  return bits.map((bit) => bit === "1");
}

export function writeBits(bits: readonly boolean[]): string {
  const digitAt = (start: number): number => range(5).reduce((sum, i) => 2 * sum + (bits[start + i] ? 1 : 0), 0);
  return range(Math.ceil(bits.length / 5))
    .map((i) => digitAt(5 * i).toString(32))
    .join("");
}
