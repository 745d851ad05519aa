import { type Document, isMap, isScalar, type YAMLError } from "yaml";
import { InputError } from "../base/errors.ts";
import { type Field, normalKey } from "../notation/field.ts";
import { adviceFor } from "./advice.ts";
import { type Allowance, FieldReader } from "./fields.ts";
import { mendHabits, withPlainSpaces } from "./habits.ts";
import {
  checkSize,
  LARGEST_DOCUMENT,
  LARGEST_FILE,
  MOST_DOCUMENTS,
  MOST_LINES,
  MOST_VALUES,
  tooMany,
} from "./limits.ts";
import { type ParsedYaml, parseYaml } from "./parse-yaml.ts";

export interface ParsedDocument {
  readonly line: number;
  readonly root: Field;
  readonly meta: unknown;
}

/** One document of a file: its content, or why that cannot be read. It is plain data, so threads can pass it. */
export type SourceDocument =
  ParsedDocument | { readonly line: number; readonly column?: number; readonly problem: string };

/** Throws the problem of a document that has one. */
export function parsed(document: SourceDocument): ParsedDocument {
  if ("problem" in document) throw new InputError(document.problem, document.line, undefined, document.column);
  return document;
}

/** Mistakes are told with their columns in a document that has one of these keys. */
const HOLDS_RULES = /^[ \t]{0,40}"?(?:base|clues|define|hidden|rules|without)"?:/im;

/** The documents of a YAML or JSON text, less the empty ones. It never throws: a fault is a document's `problem`. */
export function readDocuments(source: string): SourceDocument[] {
  const allowance: Allowance = { values: MOST_VALUES, characters: 2 * LARGEST_FILE };
  const documents: SourceDocument[] = [];
  try {
    checkSize(source.length);
    let line = 1;
    for (const part of partsOf(source)) {
      const lineEnds = lineEndsIn(part);
      try {
        if (part.length > LARGEST_DOCUMENT) throw tooMany("characters in one document", LARGEST_DOCUMENT);
        if (lineEnds > MOST_LINES) throw tooMany("lines in one document", MOST_LINES);
        for (const document of readPart(withPlainLineEnds(part), line, allowance)) documents.push(document);
      } catch (error) {
        if (allowance.values < 0 || allowance.characters < 0) throw error;
        documents.push(problemOf(error, line, HOLDS_RULES.test(part)));
      }
      if (documents.length > MOST_DOCUMENTS) throw tooMany("documents in one file", MOST_DOCUMENTS);
      line += lineEnds;
    }
    return documents;
  } catch (error) {
    return [problemOf(error, 0)];
  }
}

/** A line may end in two returns, if Windows has translated a file twice. */
export const LINE_END = /\r{0,2}\n|\r/g;

export const withPlainLineEnds = (text: string): string => text.replace(LINE_END, "\n");

function lineEndsIn(text: string): number {
  let count = 0;
  while (LINE_END.test(text)) count++;
  return count;
}

/** A line of `---` with its directives, or a JSON object on the line after another, as `--json` prints them. */
const DOCUMENT_START = /^\uFEFF?(?:%(?:YAML|TAG) .{0,200}[\r\n]{1,9}){0,9}---(?!\S)|^(?=\{)(?<=\}[\r\n]{1,9})/gm;

/** Each document is parsed alone, so that memory holds one syntax tree at a time and a fault stays in its document. */
function partsOf(source: string): string[] {
  const starts = [0];
  for (const { index } of source.matchAll(DOCUMENT_START)) {
    if (/[\r\n]/.test(source.charAt(index - 1))) starts.push(index);
    if (starts.length > MOST_DOCUMENTS + 1) throw tooMany("documents in one file", MOST_DOCUMENTS);
  }
  return starts.map((start, i) => source.slice(start, starts[i + 1]));
}

function readPart(text: string, line: number, allowance: Allowance): SourceDocument[] {
  const source = parseAsMeant(withPlainSpaces(text), line);
  return source.documents.flatMap((document): SourceDocument[] => {
    const [error] = document.errors;
    if (error) {
      const column = HOLDS_RULES.test(text) && { column: source.columnAt(error.pos[0]) + 1 };
      return [{ line: source.lineAt(error.pos[0]), ...column, problem: explain(error, source.text, text) }];
    }
    const { contents } = document;
    if (!contents || (isScalar(contents) && contents.value === null)) return [];
    const start = source.lineAt(contents.range[0]);
    const root = new FieldReader(source, allowance).read(contents, start);
    return [{ line: start, root, meta: metaOf(document) }];
  });
}

function metaOf(document: Document.Parsed): unknown {
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const meta = pairs.find(({ key }) => isScalar(key) && normalKey(`${key.value}`) === "meta")?.value;
  try {
    // The field reader has already held the aliases to our own limits.
    return meta?.toJS(document, { maxAliasCount: -1 });
  } catch (error) {
    throw new InputError(`meta: ${(error as Error).message}.`);
  }
}

const isText = (node: unknown): boolean => isScalar(node) && node.value !== null;

/** Good YAML is left as it is. */
function parseAsMeant(text: string, line: number): ParsedYaml {
  // YAML drops some lines that start with a tab without a word, and they may be rows.
  const asTyped = /^\t/m.test(text) ? undefined : parseYaml(text, line);
  if (asTyped?.documents.every(({ errors, contents }) => errors.length === 0 && !isText(contents))) return asTyped;
  const mended = mendHabits(text, line);
  return asTyped && mended === text ? asTyped : parseYaml(mended, line);
}

function explain(error: YAMLError, mended: string, typed: string): string {
  const advice = adviceFor(error, mended, typed);
  return `This is not valid YAML: ${error.message.split("\n")[0].slice(0, 200)}. ${advice}`.trim();
}

function problemOf(error: unknown, line: number, withColumn = false): SourceDocument {
  if (error instanceof InputError)
    return { line: error.line ?? line, ...(withColumn && { column: error.column }), problem: error.message };
  throw error;
}
