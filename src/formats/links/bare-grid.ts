import type { Field } from "../../notation/field.ts";
import { type ParsedDocument, withPlainLineEnds } from "../yaml.ts";

/** Rows with nothing round them, as the `grid` of a puzzle that has no genre yet. */
export function bareGrid(text: string): ParsedDocument {
  const rows = withPlainLineEnds(text)
    .replace(/^\uFEFF/, "")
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
