import type { Command } from "commander";
import { DEFAULT_LIMIT } from "../../solve/defaults.ts";
import type { InputOptions } from "../input.ts";
import { pluginPaths } from "../options.ts";
import { standardOutput } from "../present/screen.ts";
import type { Order } from "./job.ts";

export interface BatchOptions extends InputOptions {
  readonly json?: boolean;
  readonly timeout: number;
  readonly jobs: number;
  readonly limit?: number;
  readonly stream?: boolean;
  readonly moreClues?: boolean;
  readonly at?: string;
}

export function orderOf(options: BatchOptions, program: Command): Order {
  const { json = false, stream = false, timeout, limit = DEFAULT_LIMIT, moreClues, at } = options;
  return {
    json: json || stream,
    stream,
    seconds: timeout,
    limit,
    moreClues,
    at,
    screen: standardOutput(),
    plugins: pluginPaths(program),
  };
}
