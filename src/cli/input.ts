import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { decodeText } from "../formats/text.ts";
import { readDocuments } from "../formats/yaml.ts";
import type { FileJob } from "./job.ts";

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name the puzzle files in it.",
  EACCES: "You have no permission to read this file.",
};

/** One job for each puzzle. A file that cannot be read gives one job, which reports that. */
export async function readJobs(command: FileJob["command"], paths: readonly string[]): Promise<FileJob[]> {
  const jobs: FileJob[][] = [];
  for (const path of paths) {
    const file = path === "-" ? "standard input" : path;
    try {
      const documents = readDocuments(decodeText(await (path === "-" ? buffer(process.stdin) : readFile(path))));
      if (documents.length === 0) documents.push({ line: 0, problem: "There is no puzzle in it." });
      jobs.push(documents.map((document) => ({ command, file, document })));
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      jobs.push([
        { command, file, document: { line: 0, problem: FILE_ERRORS[code] ?? `It cannot be read: ${message}` } },
      ]);
    }
  }
  return jobs.flat();
}
