import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../base/errors.ts";
import { utcText } from "../../contest/contest.ts";
import { writeWhole } from "../output.ts";

const SAMPLE = fileURLToPath(new URL("../sample-contest", import.meta.url));
const CONTEST_FILE = "contest.yaml";
/** Not the database or the password that serving the sample in place would leave there. */
const PARTS = ["puzzles", CONTEST_FILE];
const HOUR = 3_600_000;
const WINDOW = 7 * 24 * HOUR;

/** Copies the sample contest, with a window that is open for a week from now. Returns the contest file's path. */
export async function copySample(folder: string): Promise<string> {
  const taken = PARTS.find((name) => existsSync(join(folder, name)));
  if (taken) throw new InputError(`${join(folder, taken)} exists already. Name another folder.`);
  try {
    for (const part of PARTS) cpSync(join(SAMPLE, part), join(folder, part), { recursive: true });
  } catch (error) {
    throw new InputError(`${folder} cannot be written: ${(error as Error).message}`);
  }
  const [path, opens] = [join(folder, CONTEST_FILE), HOUR * Math.floor(Date.now() / HOUR)];
  const text = readFileSync(path, "utf8")
    .replace(/^opens: .*/m, `opens: ${utcText(opens)}`)
    .replace(/^closes: .*/m, `closes: ${utcText(opens + WINDOW)}`);
  await writeWhole(path, text);
  return path;
}
