import { compileQuickly } from "../../src/cli/batch/compiler.ts";

compileQuickly();
