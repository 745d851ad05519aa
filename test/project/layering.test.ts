import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";

/** A folder may import only from itself and those before it. The library entry comes just before print. */
const FOLDERS = [
  "base",
  "grid",
  "sat",
  "model",
  "notation",
  "puzzle",
  "clues",
  "answers",
  "language",
  "rules",
  "genres",
  "solve",
  "explain",
  "formats",
  "verify",
  "setting",
  "generate",
  "draw",
  "contest",
  "collection",
  "print",
  "server",
  "cli",
  "web",
];
const USES_NODE = ["print", "server", "cli"];

const folderOf = (path) => (path.includes("/") ? path.split("/")[0] : undefined);
const rankOf = (path) => (folderOf(path) ? FOLDERS.indexOf(folderOf(path)) : FOLDERS.indexOf("print") - 0.5);

test("imports point only up the list of folders, and only the outside touches Node", () => {
  const files = readdirSync("src", { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.tsx?$/.test(path));
  const faults = files.flatMap((file) => {
    const source = readFileSync(`src/${file}`, "utf8");
    const targets = [...source.matchAll(/(?:from |import\()"([^"]+)"/g)].map((match) => match[1]);
    const mayUseNode = USES_NODE.includes(folderOf(file));
    const isWrong = (target) =>
      target.startsWith(".")
        ? rankOf(posix.join(posix.dirname(file), target)) > rankOf(file) || (!mayUseNode && target.includes("/cli/"))
        : target.startsWith("node:") && !mayUseNode;
    return [
      ...targets.filter(isWrong).map((target) => `${file} imports ${target}`),
      ...(rankOf(file) < 0 ? [`${file} is in no listed folder`] : []),
      ...(!mayUseNode && /\b(process\.\w|Buffer\b)/.test(source) ? [`${file} uses a global of Node`] : []),
    ];
  });
  expect(files.length).toBeGreaterThan(50);
  expect(faults).toEqual([]);
});
