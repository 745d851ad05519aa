import { Composer, CST, type Document, Lexer, LineCounter, Parser } from "yaml";
import { DEEPEST_NESTING, MOST_ALIASES, MOST_SYMBOLS, tooDeep, tooMany } from "./limits.ts";

export interface ParsedYaml {
  readonly text: string;
  readonly documents: readonly Document.Parsed[];
  /** Where each comment starts, in order. */
  readonly comments: readonly number[];
  lineAt(offset: number): number;
  /** From 0. */
  columnAt(offset: number): number;
}

/** Besides the collections that are open, the parser's stack holds the document and a scalar. */
const DEEPEST_STACK = DEEPEST_NESTING + 4;

/** Feeds the parser one symbol at a time, to stop at a limit before memory or the call stack runs out. */
export function parseYaml(text: string, firstLine: number): ParsedYaml {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => firstLine - 1 + lines.linePos(offset).line;
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  const comments: number[] = [];
  let [symbols, aliases, isText] = [0, 0, false];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const type: string | null = isText ? null : CST.tokenType(lexeme);
    isText = type === "scalar";
    if (type === "comment") comments.push(parser.offset);
    if (type === "alias" && ++aliases > MOST_ALIASES) throw tooMany("aliases", MOST_ALIASES, lineAt(parser.offset));
    if (!isText && ++symbols > MOST_SYMBOLS)
      throw tooMany("values, signs and spaces in one document", MOST_SYMBOLS, firstLine);
    tokens.push(...parser.next(lexeme));
    if (tokens.at(-1)?.type === "error") break;
    if (parser.stack.length > DEEPEST_STACK) throw tooDeep(lineAt(parser.offset));
  }
  tokens.push(...parser.end());
  return { text, documents: compose(tokens), comments, lineAt, columnAt: (offset) => lines.linePos(offset).col - 1 };
}

/** The documents up to the first that has an error. */
function compose(tokens: readonly CST.Token[]): Document.Parsed[] {
  // The library's own search for a repeated key takes quadratic time.
  const composer = new Composer({ logLevel: "silent", uniqueKeys: false });
  const documents = withoutStackTraces(() => [...composer.compose(tokens, true)]);
  const broken = documents.findIndex(({ errors }) => errors.length > 0);
  return broken < 0 ? documents : documents.slice(0, broken + 1);
}

/** The library makes an Error of every fault, and a file may have a million. */
function withoutStackTraces<Result>(work: () => Result): Result {
  const usual: unknown = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", 0);
  try {
    return work();
  } finally {
    Reflect.set(Error, "stackTraceLimit", usual);
  }
}
