import { isIP } from "node:net";
import { type Command, InvalidArgumentError } from "commander";
import { CONTEST_PORT, DEFAULT_SECONDS } from "../../solve/defaults.ts";
import { collect, examples, knownGenres, pluginPaths, portNumber, positiveNumber, printLine } from "../options.ts";
import type { CheckOptions } from "./check.ts";
import type { ServeOptions } from "./serve.ts";

function publicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return new URL(url.pathname.replace(/\/?$/, "/"), url.origin);
  throw new InvalidArgumentError("It must be an address such as https://puzzles.example.org/.");
}

function proxyAddress(text: string, earlier?: string[]): string[] {
  const [, address = "", bits = "1"] = /^([\da-f.:]+)(?:\/(\d+))?$/i.exec(text) ?? [];
  if (Number(bits) > 0 && Number(bits) <= (address.includes(":") ? 128 : 32) && isIP(address))
    return collect(text, earlier);
  throw new InvalidArgumentError("It must be an IP address or a range, such as 10.0.0.2 or 10.0.0.0/24.");
}

export function addContestCommands(program: Command): void {
  const contest = program
    .command("contest")
    .description("check and run a timed contest")
    .addHelpText("after", examples("gridwright contest demo", "gridwright contest init my-contest"));

  contest
    .command("init")
    .description("copy the sample contest, to make your own of it")
    .argument("[folder]", "where to put it", "contest")
    .addHelpText("after", examples("gridwright contest init my-contest"))
    .action(async (folder: string) => {
      const { copySample } = await import("./sample.ts");
      const path = await copySample(folder);
      printLine(`Wrote ${path} and its puzzles. They are public, so put your own in their place. Then:`);
      for (const step of [`contest check ${path}`, `booklet ${path} -o booklet.pdf`, `contest serve ${path}`])
        printLine(`  gridwright ${step}`);
    });

  contest
    .command("check")
    .description("prove every puzzle sound, derive the keys and total the points")
    .argument("<file>", "a contest file")
    .option("--json", "print one JSON object")
    .option("--write", "choose key lines where none are marked, and put them into the files")
    .option("--timeout <seconds>", "the time allowed for each puzzle", positiveNumber, DEFAULT_SECONDS)
    .addHelpText("after", examples("gridwright contest check my-contest/contest.yaml"))
    .action(async (file: string, options: CheckOptions) => {
      const { checkContest } = await import("./check.ts");
      process.exitCode = await checkContest(file, options, await knownGenres(program));
    });

  contest
    .command("serve")
    .description("run a contest: registration, timers, instant grading and rankings")
    .argument("<file>", "a contest file")
    .option("--port <n>", `0 takes any free one (default: ${CONTEST_PORT})`, portNumber)
    .option("--host <address>", "the address to listen on", "localhost")
    .option("--database <file>", "the SQLite file (default: beside the contest file)")
    .option("--url <address>", "where entrants reach it through a proxy", publicUrl)
    .option("--proxy <address>", "the proxy's IP address, if it is on another machine (may be repeated)", proxyAddress)
    .option("--font <file>", "a font for characters that the booklets' own lacks (may be repeated)", collect)
    .option("--regrade", "take up changed times or points, though entrants have started")
    .option("--reopen", "take up a later end, though the keys have been public")
    .option("--timeout <seconds>", "the time allowed for proving each puzzle", positiveNumber, DEFAULT_SECONDS)
    .addHelpText(
      "after",
      examples(
        "gridwright contest serve contest.yaml",
        "gridwright contest serve contest.yaml --url https://example.org/",
      ),
    )
    .addHelpText(
      "after",
      "\nThe organiser's password is made at the first start, or set by GRIDWRIGHT_ORGANISER_PASSWORD.",
    )
    .action(async (file: string, options: ServeOptions) => {
      const { serveContest } = await import("./serve.ts");
      await serveContest(file, options, await knownGenres(program), pluginPaths(program));
    });

  contest
    .command("demo")
    .description("run the sample contest now, and keep nothing")
    .option("--port <n>", `0 takes any free one (default: the first free one from ${CONTEST_PORT})`, portNumber)
    .option("--host <address>", "the address to listen on", "localhost")
    .addHelpText("after", examples("gridwright contest demo"))
    .action(async (options: Pick<ServeOptions, "host" | "port">) => {
      const { serveDemo } = await import("./serve.ts");
      await serveDemo({ ...options, timeout: DEFAULT_SECONDS });
    });
}
