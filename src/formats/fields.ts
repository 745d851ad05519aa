import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from "yaml";
import { InputError } from "../base/errors.ts";
import { quoted } from "../base/words.ts";
import { type Comment, type Field, normalKey, reject, type SourceLine, type TextField } from "../notation/field.ts";
import { MENDED } from "./habits.ts";
import { DEEPEST_NESTING, MOST_VALUES, tooDeep, tooMany } from "./limits.ts";
import type { ParsedYaml } from "./parse-yaml.ts";

/** What a file may still grow by. Aliases can multiply a small one into a huge one. */
export interface Allowance {
  values: number;
  characters: number;
}

interface Context {
  readonly key: string;
  readonly line: number;
  readonly depth: number;
  /** Where the key ends that this is the value of. */
  readonly after?: number;
  /** The column in which that key starts. */
  readonly column?: number;
  readonly inMeta?: boolean;
  readonly inAlias?: boolean;
}

/** Turns YAML's nodes into fields, keeping what YAML drops and a layer may need: line ends, tabs and comments. */
export class FieldReader {
  private readonly anchors = new Map<string, Node>();

  constructor(
    private readonly source: ParsedYaml,
    private readonly allowance: Allowance,
  ) {}

  read(root: Node, line: number): Field {
    return this.readNode(root, { key: "", line, depth: 0 });
  }

  private readNode(node: unknown, context: Context): Field {
    const { key, depth } = context;
    if (depth > DEEPEST_NESTING) throw tooDeep(context.line);
    if (--this.allowance.values < 0) throw tooMany("values, with aliases expanded", MOST_VALUES, context.line);
    if (isAlias(node)) {
      const meant = this.anchors.get(node.source);
      if (meant) return this.readNode(meant, { ...context, after: undefined, inAlias: true });
      const alias = quoted(`*${node.source}`);
      throw new InputError(`${key}: YAML takes ${alias} for an alias. Put the text in quotes.`, context.line);
    }
    if (isNode(node) && node.anchor && !context.inAlias) this.anchors.set(node.anchor, node);
    if (isScalar(node)) return this.readText(node, context);
    if (!isSeq(node) && !isMap(node)) return { kind: "text", key, line: context.line, text: "" };
    const line = this.source.lineAt(node.range?.[0] ?? 0);
    const inner = { ...context, line, depth: depth + 1, after: undefined };
    if (isMap(node)) return this.readMapping(node, inner);
    const items = node.items.map((item) => this.readNode(item, inner));
    return { kind: "list", key, line, bracketed: node.flow, items, comments: this.commentsAround(node, context) };
  }

  private readMapping(node: YAMLMap, context: Context): Field {
    const entries = new Map<string, Field>();
    const [keyLines, keyColumns] = [new Map<string, number>(), new Map<string, number>()];
    const typedKeys = new Map<string, string>();
    for (const pair of node.items) {
      const written = this.readNode(pair.key, context);
      if (written.kind !== "text")
        reject(
          written,
          "YAML finds a key here that is not text. Put it in quotes if it is a row of a list. Put a | before other rows.",
        );
      const name = context.inMeta ? written.text : normalKey(written.text);
      if (entries.has(name)) {
        const advice = context.depth === 1 ? " To start another puzzle, put a line of --- before it." : "";
        throw new InputError(`The key ${quoted(name)} stands twice.${advice}`, written.line, undefined, written.column);
      }
      keyLines.set(name, written.line);
      typedKeys.set(name, written.text);
      keyColumns.set(name, written.column ?? 1);
      const [keyStart, keyEnd] = (isNode(pair.key) && pair.key.range) || [];
      const value = this.readNode(pair.value, {
        ...context,
        key: context.key ? `${context.key}.${name}` : name,
        line: written.line,
        after: keyEnd,
        column: keyStart === undefined ? undefined : this.source.columnAt(keyStart),
        inMeta: context.inMeta || name === "meta",
      });
      entries.set(name, value);
    }
    return { kind: "mapping", key: context.key, line: context.line, entries, keyLines, keyColumns, typedKeys };
  }

  private readText(node: Scalar, context: Context): TextField {
    const [start, end] = node.range ?? [0, 0];
    const text = node.source ?? "";
    this.allowance.characters -= text.length;
    if (this.allowance.characters < 0) throw new InputError("Its aliases make this file too large.", context.line);
    if (node.tag?.startsWith("!") && node.tag !== MENDED && !context.inMeta)
      throw new InputError(
        `${context.key}: YAML takes ${quoted(node.tag)} for a tag. Put the text in quotes.`,
        context.line,
      );
    const block = node.type === "BLOCK_LITERAL";
    const line = start === end ? context.line : this.source.lineAt(start) + (block ? 1 : 0);
    const isHeader = ({ line: own }: Comment): boolean => block && own < line;
    const comments = this.commentsAround(node, context)?.filter((comment) => !isHeader(comment));
    const typed = block || start === end ? undefined : this.typedLines(node);
    const bare = node.type === "PLAIN" || node.tag === MENDED;
    const [folded, column] = [node.type === "BLOCK_FOLDED", this.columnOf(node)];
    return { kind: "text", key: context.key, line, column, text, block, folded, bare, typed, comments };
  }

  private columnOf({ range, type, tag }: Scalar): number {
    const [start = 0, end] = range ?? [];
    if (type === "BLOCK_LITERAL") return (/\n( *)\S/.exec(this.source.text.slice(start, end))?.[1].length ?? 0) + 1;
    // Mending has put a tag and a quote before the text.
    const shift = tag === MENDED ? -2 : type?.startsWith("QUOTE") ? 1 : 0;
    return type === "BLOCK_FOLDED" ? 1 : this.source.columnAt(start) + shift + 1;
  }

  /** The lines of a scalar, if YAML joined them or trimmed tabs off them. */
  private typedLines({ range, type }: Scalar): SourceLine[] | undefined {
    const { text, lineAt } = this.source;
    const [first, last] = range ?? [0, 0];
    const isQuoted = type?.startsWith("QUOTE");
    const [start, end] =
      type === "PLAIN" ? untrimmed(text, first, last) : isQuoted ? [first + 1, last - 1] : [first, last];
    const written = text.slice(start, end);
    if (isQuoted ? written.includes("\\") || !written.includes("\n") : !/[\t\n]/.test(written)) return undefined;
    const line = lineAt(start);
    const lines = written.split("\n").map((row, i) => ({ text: row, line: line + i }));
    this.allowance.values -= lines.length;
    return type === "BLOCK_FOLDED" ? lines.slice(1) : lines;
  }

  /** The comments between a value's key and whatever follows the value. */
  private commentsAround(node: Node, { after, column = 0 }: Context): Comment[] | undefined {
    const { text, comments, lineAt } = this.source;
    if (comments.length === 0) return undefined;
    const [start, end] = node.range ?? [0, 0];
    const found: Comment[] = [];
    let reached = end;
    for (let i = firstAtLeast(comments, after ?? start); i < comments.length; i++) {
      const at = comments[i];
      NOT_SPACE.lastIndex = reached;
      if (at > reached && NOT_SPACE.exec(text)?.index !== at) break;
      const lineEnd = text.indexOf("\n", at);
      const written = text.slice(at, lineEnd < 0 ? undefined : lineEnd);
      const before = text.slice(text.lastIndexOf("\n", at) + 1, at);
      const alone = before.trim() === "";
      const gap = before.slice(before.trimEnd().length).replaceAll("\t", "  ").length;
      const linesOn = at < end ? -1 : lineAt(at) - lineAt(Math.max(start, end - 1));
      const adjoins = linesOn === 0 || (linesOn === 1 && start < end && alone && gap > column && found.length === 0);
      found.push({ text: written, line: lineAt(at), alone, gap, adjoins });
      reached = Math.max(reached, at + written.length);
    }
    this.allowance.values -= found.length;
    return found.length > 0 ? found : undefined;
  }
}

const NOT_SPACE = /\S/g;

/** A plain scalar's range with the tabs around it, which are empty cells and rows in a spreadsheet. */
function untrimmed(text: string, first: number, last: number): [number, number] {
  let [start, end] = [first, last];
  while (start > 0 && " \t\n".includes(text[start - 1])) start--;
  while (end < text.length && " \t\n".includes(text[end])) end++;
  const [before, after] = [text.slice(start, first), text.slice(last, end)];
  if (!before.includes("\t") && !after.includes("\t")) return [first, last];
  // One space or tab only parts a value from its key, and the last line's spaces indent what follows.
  const opening = before.includes("\n") ? before.indexOf("\n") + 1 : Math.min(1, before.length);
  return [start + opening, after.includes("\n") ? last + after.lastIndexOf("\n") : end];
}

function firstAtLeast(sorted: readonly number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
