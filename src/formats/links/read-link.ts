import { InputError } from "../../base/errors.ts";
import { quoted } from "../../base/words.ts";
import { textOfPayload } from "../link.ts";
import { damaged } from "./packing.ts";
import { readPenpa } from "./penpa/read.ts";
import { readPuzzlink } from "./puzzlink/read.ts";
import { readSavedBoard } from "./puzzlink/saved-board.ts";
import type { Reading } from "./reading.ts";
import { isLink } from "./recognise.ts";

const REFUSED: readonly (readonly [form: RegExp, cause: string])[] = [
  [
    /^(https?:\/\/)?(www\.)?(pedros\.works|pedropsi\.github\.io)\b|[?&]W=\d+(x\d+|&H=\d+)/i,
    "This is a Kudamono link. Those cannot be read yet.",
  ],
  [
    /^(https?:\/\/)?(www\.)?(tinyurl\.com|bit\.ly|t\.co|is\.gd|goo\.gl|git\.io|t\.ly|rb\.gy|shorturl\.at)\//i,
    "This is a shortened link, which cannot be read offline. Open it in a browser, and copy the address that it leads to.",
  ],
  [
    /^(https?:\/\/)?(www\.)?(kanpen\.net|geocities\.(co\.)?jp|indi\.s58\.xrea\.com)\b/i,
    "Links of Kanpen, Geocities and indi.s58.xrea.com have old formats that cannot be read. Import it at puzz.link, and export it from there.",
  ],
];

/** The text of the puzzle file that a link of any kind holds. */
export function fileTextOf(address: string, reading: Reading): string {
  // Penpa+ can wrap another site's link.
  const link = /(?:^|[#?&])p=(https?:.*)/.exec(address)?.[1] ?? address;
  if (!isLink(link)) throw new InputError(`${quoted(link)} is no link. In a list of links, start a comment with #.`);
  const refusal = REFUSED.find(([form]) => form.test(link));
  if (refusal) throw new InputError(refusal[1]);
  const payload = /#\/play\/([^?&/]*)/.exec(link)?.[1];
  if (payload !== undefined) return textOfPayload(payload);
  const saved = /(?:^|[?&])(pzprv3[.\d]*(?:\/|%2F).*)/i.exec(link)?.[1];
  if (saved) return JSON.stringify(readSavedBoard(linesOfBoard(saved), reading, false));
  const isPenpa = /(^|[#?&])m=(solve|edit)\b/.test(link) || /[#?]p=/.test(link);
  return JSON.stringify((isPenpa ? readPenpa : readPuzzlink)(link, reading));
}

/** "Duplicate the board" puts a saved board into a link, with slashes for its line ends. */
function linesOfBoard(query: string): string {
  try {
    const [board, ...info] = decodeURIComponent(query).split("info:");
    return [board.replaceAll("/", "\n").replaceAll("_", " "), ...info].join("info:");
  } catch {
    throw damaged();
  }
}
