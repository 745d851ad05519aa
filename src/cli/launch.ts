#!/usr/bin/env node
import modules from "node:module";

// Node's compile cache, which came with 22.1, only serves the modules that are loaded after it is switched on.
(modules as { enableCompileCache?(): unknown }).enableCompileCache?.();
await import(new URL("./main.js", import.meta.url).href);
