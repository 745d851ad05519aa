import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  type Scalar,
  type YAMLError,
} from "yaml";
import { type Field, InputError, type TextField } from "../puzzle/field.ts";
import { quoted } from "../puzzle/words.ts";

/** One document of a file: its content, or why that cannot be read. It is plain data, so threads can pass it. */
export type SourceDocument =
  | { readonly line: number; readonly root: Field; readonly meta: unknown }
  | { readonly line: number; readonly problem: string };

const DEEPEST_NESTING = 32;
/** Aliases can multiply a small file into a huge one. */
const MOST_VALUES = 1_000_000;

/** The documents of a YAML or JSON text, less the empty ones. */
export function readDocuments(source: string): SourceDocument[] {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  return parseAllDocuments(text, { lineCounter: lines, prettyErrors: false, logLevel: "silent" }).flatMap(
    (document): SourceDocument[] => {
      const [error] = document.errors;
      if (error) return [{ line: lineAt(error.pos[0]), problem: explain(error) }];
      const { contents } = document;
      if (!contents || (isScalar(contents) && contents.value === null)) return [];
      const line = lineAt(contents.range[0]);
      try {
        const root = new FieldReader(text, document, lineAt).read(contents, "", line, 0);
        const meta = isMap(contents) ? (contents.get("meta", true) as Node | undefined)?.toJS(document) : undefined;
        return [{ line, root, meta }];
      } catch (failure) {
        if (failure instanceof InputError) return [{ line: failure.line ?? line, problem: failure.message }];
        if (failure instanceof ReferenceError) return [{ line, problem: `meta: ${failure.message}.` }];
        throw failure;
      }
    },
  );
}

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  DUPLICATE_KEY: "Each key may stand once. To start another puzzle, put a line of --- before it.",
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: 'A layer goes below "key: |", with every row indented at least as far as the first.',
  MISSING_CHAR: 'A layer goes below "key: |", with every row indented at least as far as the first.',
  BLOCK_AS_IMPLICIT_KEY: "Text that holds a colon needs quotes.",
};

function explain({ message, code }: YAMLError): string {
  return `This is not valid YAML: ${message.split("\n")[0].slice(0, 200)}. ${ADVICE[code] ?? ""}`.trim();
}

class FieldReader {
  private values = 0;

  constructor(
    private readonly text: string,
    private readonly document: Document,
    private readonly lineAt: (offset: number) => number,
  ) {}

  read(written: unknown, key: string, nearLine: number, depth: number): Field {
    if (depth > DEEPEST_NESTING || ++this.values > MOST_VALUES) {
      throw new InputError(
        `The puzzle is nested more than ${DEEPEST_NESTING} deep, or has more than ${MOST_VALUES} values.`,
        nearLine,
      );
    }
    const node = isAlias(written) ? written.resolve(this.document) : written;
    if (isAlias(written) && !node)
      throw new InputError(`${key}: YAML takes *${written.source} for an alias. Put the text in quotes.`, nearLine);
    if (isScalar(node)) return this.readText(node, key, nearLine);
    if (!isSeq(node) && !isMap(node)) return { kind: "text", key, line: nearLine, text: "" };
    const line = this.lineAt(node.range?.[0] ?? 0);
    if (isSeq(node)) {
      return {
        kind: "list",
        key,
        line,
        bracketed: node.flow,
        items: node.items.map((item) => this.read(item, key, line, depth + 1)),
      };
    }
    const [entries, keyLines] = [new Map<string, Field>(), new Map<string, number>()];
    for (const pair of node.items) {
      const name = this.read(pair.key, key, line, depth + 1);
      if (name.kind !== "text") throw new InputError("A key must be plain text.", name.line);
      if (entries.has(name.text)) throw new InputError(`The key ${quoted(name.text)} stands twice.`, name.line);
      keyLines.set(name.text, name.line);
      entries.set(name.text, this.read(pair.value, key ? `${key}.${name.text}` : name.text, name.line, depth + 1));
    }
    return { kind: "mapping", key, line, entries, keyLines };
  }

  private readText(node: Scalar, key: string, nearLine: number): TextField {
    const [start, end] = node.range ?? [0, 0];
    const text = node.source ?? "";
    const block = node.type === "BLOCK_LITERAL";
    const line = start === end ? nearLine : this.lineAt(start) + (block ? 1 : 0);
    const written = this.text
      .slice(start, end)
      .split("\n")
      .slice(node.type === "BLOCK_FOLDED" ? 1 : 0);
    // A line that holds only a quote, or that a backslash continues, is no row.
    const rowsIn = (lines: readonly string[]): number =>
      lines.filter((row) => /[^\s'"]/.test(row) && !row.endsWith("\\")).length;
    const folded = !block && rowsIn(written) > rowsIn(text.split("\n"));
    const following = /\s*(#[^\n]*)/y;
    following.lastIndex = end;
    const comment = block || node.type === "PLAIN" ? following.exec(this.text) : null;
    return {
      kind: "text",
      key,
      line,
      text,
      block,
      folded,
      comment: comment ? { text: comment[1], line: this.lineAt(following.lastIndex - 1) } : undefined,
    };
  }
}

/** Plain data as if it stood in a file. */
export function fieldOf(data: unknown): Field {
  const [document] = readDocuments(JSON.stringify(data));
  if ("problem" in document) throw new InputError(document.problem);
  return document.root;
}
