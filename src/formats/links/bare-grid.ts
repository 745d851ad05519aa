import type { Field } from "../../puzzle/field.ts";
import type { SourceDocument } from "../yaml.ts";

/** Rows with nothing round them, as the `grid` of a puzzle that has no genre yet. */
export function bareGrid(text: string): Extract<SourceDocument, { root: Field }> {
  const rows = text
    .replace(/^\uFEFF/, "")
    .replace(/\r{0,2}\n|\r/g, "\n")
    .replace(/^```\w*$/gm, "");
  const grid: Field = { kind: "text", key: "grid", line: 1, text: rows, block: true };
  const root: Field = {
    kind: "mapping",
    key: "",
    line: 1,
    entries: new Map([["grid", grid]]),
    keyLines: new Map([["grid", 1]]),
  };
  return { line: 1, root, meta: undefined };
}
