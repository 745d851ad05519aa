// Most readers of a file tell only the line of a mistake. In rules, where a line may hold much, this finds the column.
import { InputError, KeyFault } from "../base/errors.ts";
import { type Field, normalKey } from "../notation/field.ts";

/** A key or a text, where it starts. */
interface Piece {
  readonly path: string;
  readonly text: string;
  readonly line: number;
  readonly column: number;
  readonly isKey?: boolean;
}

function piecesOf(field: Field): Piece[] {
  if (field.kind === "list") return field.items.flatMap(piecesOf);
  if (field.kind === "text") {
    const { key: path, text, line, column } = field;
    return column
      ? (field.block ? text.split("\n") : [text]).map((row, i) => ({ path, text: row, line: line + i, column }))
      : [];
  }
  return [...field.entries].flatMap(([text, value]) => {
    const [line, column] = [field.keyLines.get(text), field.keyColumns?.get(text)];
    return [...(line && column ? [{ path: value.key, text, line, column, isKey: true }] : []), ...piecesOf(value)];
  });
}

/** What a message quotes first is most often the very word that is wrong. */
function spotOf(error: InputError, root: Field): Pick<Piece, "line" | "column"> | undefined {
  const path = (error instanceof KeyFault && error.key) || "";
  const word = normalKey(/"([^"…]+)/.exec(error.message)?.[1] ?? "");
  const near = piecesOf(root).filter(({ line }) => line === (error.line ?? line));
  const own = near.filter((piece) => piece.path.startsWith(path));
  const named = own.find(
    ({ text, isKey }) => normalKey(text) === word && !(isKey && own[0].path === path && text === path),
  );
  if (named || !error.line) return named;
  const value = own.find((piece) => piece.path === path && !piece.isKey && piece.text !== "");
  const offset = value && word ? value.text.toLowerCase().indexOf(word) : 0;
  return value ? { line: value.line, column: value.column + Math.max(0, offset) } : (own[0] ?? near[0]);
}

/** Gives an InputError that comes of reading `root` its column, and if need be its line. */
export function locating<Result>(root: Field, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && !error.column) {
      const { line = error.line, column } = spotOf(error, root) ?? {};
      Object.assign(error, { line, column });
    }
    throw error;
  }
}
