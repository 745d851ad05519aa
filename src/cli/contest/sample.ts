import { readFileSync } from "node:fs";
import { join } from "node:path";
import { utcText } from "../../contest/contest.ts";
import { copyParts } from "../copy-sample.ts";
import { writeWhole } from "../output.ts";

const CONTEST_FILE = "contest.yaml";
/** Not the database or the password that serving the sample in place would leave there. */
const PARTS = ["puzzles", CONTEST_FILE];
const HOUR = 3_600_000;
const WINDOW = 7 * 24 * HOUR;

/** Copies the sample contest, with a window that is open for a week from now. Returns the contest file's path. */
export async function copySample(folder: string): Promise<string> {
  copyParts("sample-contest", PARTS, folder);
  const [path, opens] = [join(folder, CONTEST_FILE), HOUR * Math.floor(Date.now() / HOUR)];
  const text = readFileSync(path, "utf8")
    .replace(/^opens: .*/m, `opens: ${utcText(opens)}`)
    .replace(/^closes: .*/m, `closes: ${utcText(opens + WINDOW)}`);
  await writeWhole(path, text);
  return path;
}
