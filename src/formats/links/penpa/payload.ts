// The text inside a Penpa+ link, and its escapes.
import { damaged, pack, unpack } from "../packing.ts";

/** Which line of the text holds what. */
export const LINES = {
  header: 0,
  margins: 1,
  tools: 2,
  puzzle: 3,
  answer: 4,
  cells: 5,
  tabs: 6,
  allChecks: 7,
  version: 10,
  coloursOn: 13,
  colours: 14,
  anyChecks: 16,
  tags: 17,
} as const;

/** Which field of the header holds what. */
export const HEADER = { rotation: 4, title: 15, author: 16, source: 17, rules: 18, background: 21 } as const;

const CODES = "9QAGMSLEWCNYPBRU81F2T3D05467_";
const WORDS = `qa pu_q pu_a grid edit_mode surface line lineE wall cage number symbol special board command_redo
  command_undo command_replay numberS freeline freelineE thermo arrows direction squareframe polygon deletelineE
  killercages nobulbthermo __a`.split(/\s+/);

/** The value of one key of the link, with the damage undone that mail and chat do to it. */
export function parameterOf(link: string, key: string): string | undefined {
  const value = new RegExp(`(?:^|[#?&])(?:amp;)?${key}=([^&#?]*)`).exec(link)?.[1];
  return value?.replace(/%(2[0BF]|3D)/gi, decodeURIComponent).replaceAll(" ", "+");
}

export function readLines(payload: string): string[] {
  const expand = (whole: string, code: string): string =>
    code === "Z" ? "z" : code === "O" ? "null" : CODES.includes(code) ? `"${WORDS[CODES.indexOf(code)]}"` : whole;
  return unpack(payload)
    .replace(/z([A-Z\d_])/g, expand)
    .split("\n");
}

export const writeLines = (lines: readonly string[]): string => pack(lines.join("\n").replaceAll("z", "zZ"));

export function readJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    throw damaged();
  }
}

/** For a part that old links lack, or fill with something else. */
export function optionalJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

export const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === "object" && value !== null ? Object.entries(value) : [];

const ENTITIES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&#37;": "%",
  "&quot;": '"',
  "&nbsp;": " ",
};

/** Penpa+ shows a title as HTML. */
const asHtml = (text: string): string =>
  text.replace(/[&<>%]/g, (sign) => Object.keys(ENTITIES).find((entity) => ENTITIES[entity] === sign) ?? sign);
const fromHtml = (html: string): string => html.replace(/&#?\w{2,4};/g, (entity) => ENTITIES[entity] ?? entity);

export const writeLabel = (text: string): string => asHtml(text.replace(/[\r\n]+/g, " ")).replaceAll(",", "%2C");
export const readLabel = (field: string): string => fromHtml(field.replaceAll("%2C", ",")).trim();

/** These are Penpa+'s own, and not those of a URL. */
const PROSE_ESCAPES = ",\n&=";
const PROSE_CODES = "CDEF";

export const writeProse = (text: string): string =>
  asHtml(text).replace(/[,\n&=]/g, (sign) => `%2${PROSE_CODES[PROSE_ESCAPES.indexOf(sign)]}`);
export const readProse = (field: string): string =>
  fromHtml(field.replace(/%2([C-F])/g, (_, code: string) => PROSE_ESCAPES[PROSE_CODES.indexOf(code)])).trim();
