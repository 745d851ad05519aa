import type { YAMLError } from "yaml";

const LAYER = 'A layer goes below "key: |", with every row indented by two more spaces than the key.';
const KEYS = "Keys that belong together start in one column, and each is followed by a colon and a space.";

const BY_CODE: Partial<Record<YAMLError["code"], string>> = {
  BAD_DQ_ESCAPE: "In double quotes a backslash is special. Use single quotes or none.",
  BAD_SCALAR_START: "Put the text in quotes.",
  BLOCK_AS_IMPLICIT_KEY: `${KEYS} Text that holds a colon needs quotes.`,
  BLOCK_IN_FLOW: "In brackets, put a dash in quotes, or write . for an empty cell.",
};

/** How to write what YAML has rejected in `text`, which is what was `typed` with its habits mended. */
export function adviceFor({ code, message, pos }: YAMLError, text: string, typed: string): string {
  if (code === "BAD_INDENT" && /^\t/m.test(typed) && /^ /m.test(typed))
    return "Some lines are indented with tabs. Indent with spaces.";
  const start = pos[0] > 0 ? text.lastIndexOf("\n", pos[0] - 1) + 1 : 0;
  const [line] = text.slice(start, start + 500).split("\n");
  if (code === "TAB_AS_INDENT" || line.startsWith("\t")) return "Indent with spaces.";
  if (/:\s+[|>][+-]?\s+[^\s#]/.test(line))
    return 'Nothing follows the bar. Start the first row on the line below "key: |".';
  const above =
    text
      .slice(Math.max(0, start - 500), start)
      .split("\n")
      .at(-2) ?? "";
  if (/\p{L}.* #/u.test(above) && /^ +[^\s:]*\p{L}{2}[^:]*$/u.test(line))
    return "The # on the line above starts a comment, which ends the text. Put the whole text in quotes.";
  if (/^\s*(?:\/\/|\/\*)/.test(line)) return "A comment starts with #.";
  if (/^[\s-]*(?:[\w-]+:\s+)?\*/.test(line) && /\p{L}{3}/u.test(line))
    return 'Text that starts with * needs quotes, or goes below "key: |".';
  if (/flow|quote/i.test(message) && !BY_CODE[code])
    return "Close every bracket and quote, put one comma between items, and put a # or a dash in quotes.";
  if (/:\s+["'[{].*["'\]}]\s*[^\s,#]/.test(line) && code === "UNEXPECTED_TOKEN") return "Put the whole text in quotes.";
  return BY_CODE[code] ?? (/\p{L}{3}/u.test(line) ? KEYS : LAYER);
}
