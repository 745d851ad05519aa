// Tells links from files. Every command loads this, so it imports nothing.

const WITH_HOST = /^(https?:\/\/|([\w-]+\.)+[a-z]{2,}\/[^\s?#]*[?#]|(www\.)?(tinyurl\.com|bit\.ly|t\.co|is\.gd)\/)/i;
const BARE_PENPA = /^[#?]?m=(solve|edit)&/;
const BARE_OWN = /^[^\s#]*#\/play\//;
const BARE_PUZZLINK = /^\??(pzprv3[.\d]*\/|[a-z][a-z\d_]*(\/v:[^/\s]*)?(\/[a-z]+)?\/\d+\/\d+(\/\d+)?(\/[^\s/]*)?\/*$)/;
const FILE_NAME = /\.(ya?ml|jsonl?|txt|url)$/i;
const MOST_HEADINGS = 4;
const FEWEST_CELLS = 72;

/** Less the quotes or brackets that mail and chat put round it. */
export const unwrapped = (text: string): string => text.trim().replace(/^["'<](.*)["'>]$/, "$1");

export function isLink(text: string): boolean {
  const link = unwrapped(text);
  return (
    [WITH_HOST, BARE_PENPA, BARE_OWN].some((form) => form.test(link)) ||
    (BARE_PUZZLINK.test(link) && !FILE_NAME.test(link))
  );
}

export const isRemark = (line: string): boolean => line === "" || (line.startsWith("#") && !isLink(line));

export const isShortcut = (text: string): boolean => /^\[InternetShortcut\]/im.test(text.slice(0, 1000));

/** Whether a text is a list of links or a Windows shortcut, and so no puzzle file. Its first line decides. */
export function holdsLinks(text: string): boolean {
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (!isRemark(line.trim())) return isLink(line) || isShortcut(text);
  }
  return false;
}

/** It begins with about 81 digits and dots, so that a line with one too few, or with a stray letter, can be told so. */
export function isSudokuLine(text: string): boolean {
  const cells = text
    .slice(0, 1000)
    .normalize("NFKC")
    .replace(/[\s,;|"']/g, "")
    .slice(0, 81);
  const isMostlyCells = cells.replace(/[^\d._*x-]/g, "").length >= FEWEST_CELLS;
  return isMostlyCells && /[\d.]/.test(cells) && !/[:/\\{[]/.test(cells) && !FILE_NAME.test(text);
}

/** Whether one of the first lines is a Sudoku, with no key of a puzzle file before it. */
export function holdsSudokus(text: string): boolean {
  const lines = text
    .slice(0, 10_000)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => !isRemark(line));
  const first = lines.slice(0, MOST_HEADINGS + 1).findIndex(isSudokuLine);
  return first >= 0 && !lines.slice(0, first).some((line) => /[:：{[]/.test(line));
}

export const isSavedBoard = (text: string): boolean => /^\s*pzprv3[.\d]*[^\S\r\n]*[\r\n]/.test(text);

/** Rows of clues alone. Any puzzle file has a colon. */
export const isBareGrid = (text: string): boolean =>
  !/[:：{[]/.test(text) &&
  /^\s*(?:[^\s#]|#[^\p{L}\r\n]*$)/mu.test(text.slice(0, 10_000).replace(/^(?:---|\.\.\.)\s*$/gm, ""));

/** Whether a text needs more than the reader of puzzle files. */
export const isForeign = (text: string): boolean =>
  holdsLinks(text) || holdsSudokus(text) || isSavedBoard(text) || isBareGrid(text);
