#!/usr/bin/env node
import { cachedProgram } from "./cached-program.ts";

// A plug-in imports the library as a module, so it needs the copy of the program that shares the library's modules.
if (process.argv.some((argument) => argument.startsWith("--plugin")))
  await import(new URL("./main.js", import.meta.url).href);
else cachedProgram(import.meta.url).run();
