import { type Command, Option } from "commander";
import { DEFAULT_SECONDS } from "../solve/defaults.ts";
import { type InputOptions, withInputOptions } from "./input.ts";
import { examples, knownGenres, positiveNumber } from "./options.ts";

const TARGETS = ["yaml", "json", "puzzlink", "penpa", "link", "line"] as const;
export type Target = (typeof TARGETS)[number];

export interface ConvertOptions extends InputOptions {
  readonly to?: Target;
  readonly answerCheck?: boolean;
  readonly output?: string;
  readonly timeout: number;
}

export function addConvertCommand(program: Command): void {
  const command = program
    .command("convert")
    .description("turn puzzle files into links, and links into files")
    .argument("<input...>", "puzzle files, links, files of links, or - for standard input")
    .addOption(
      new Option(
        "--to <format>",
        "link is Gridwright's own, and line a Sudoku's 81 characters (default: yaml, or json for -o NAME.json)",
      ).choices(TARGETS),
    );
  withInputOptions(command)
    .option("--answer-check", "let a link check the answer, which anyone can then decode")
    .option("--timeout <seconds>", "the time allowed for finding that answer", positiveNumber, DEFAULT_SECONDS)
    .option("-o, --output <file>", "where to write (default: standard output)")
    .addHelpText(
      "after",
      examples(
        "gridwright convert 'https://puzz.link/p?nurikabe/3/3/2k3h' -o puzzle.yaml",
        "gridwright convert puzzle.yaml --to penpa --answer-check",
        "gridwright convert link.txt --genre greener-grasses --set region-size=3",
      ),
    )
    .action(async (inputs: string[], options: ConvertOptions) => {
      const { convert } = await import("./convert.ts");
      process.exitCode = await convert(inputs, options, await knownGenres(program));
    });
}
