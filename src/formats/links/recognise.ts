// Tells links from files. Every command loads this, so it imports nothing.

const WITH_HOST = /^(https?:\/\/|([\w-]+\.)+[a-z]{2,}\/[^\s?#]*[?#]|(www\.)?(tinyurl\.com|bit\.ly|t\.co|is\.gd)\/)/i;
const BARE_PENPA = /^[#?]?m=(solve|edit)&/;
const BARE_OWN = /^[^\s#]*#\/play\//;
const BARE_PUZZLINK = /^\??(pzprv3[.\d]*\/|[a-z][a-z\d_]*(\/v:[^/\s]*)?(\/[a-z]+)?\/\d+\/\d+(\/\d+)?(\/[^\s/]*)?\/*$)/;
const FILE_NAME = /\.(ya?ml|jsonl?|txt|url)$/i;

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

export const isSavedBoard = (text: string): boolean => /^\s*pzprv3[.\d]*[^\S\r\n]*[\r\n]/.test(text);

/** Rows of clues alone. Any puzzle file has a colon. */
export const isBareGrid = (text: string): boolean =>
  !/[:：{[]/.test(text) &&
  /^\s*(?:[^\s#]|#[^\p{L}\r\n]*$)/mu.test(text.slice(0, 10_000).replace(/^(?:---|\.\.\.)\s*$/gm, ""));

/** Whether a text needs more than the reader of puzzle files. */
export const isForeign = (text: string): boolean => holdsLinks(text) || isSavedBoard(text) || isBareGrid(text);
