#!/usr/bin/env node
import modules from "node:module";
import { setFlagsFromString } from "node:v8";

// Most runs end before V8 has optimised the solver. With less inlining that comes sooner, and long runs lose nothing.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");

// Node's compile cache, which came with 22.1, only serves the modules that are loaded after it is switched on.
(modules as { enableCompileCache?(): unknown }).enableCompileCache?.();
await import(new URL("./main.js", import.meta.url).href);
