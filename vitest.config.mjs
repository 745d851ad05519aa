import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { gridwright: fileURLToPath(new URL("src/index.ts", import.meta.url)) } },
  // The limit only catches a hang. Speed is the benchmark's business.
  test: { include: ["test/**/*.test.ts"], testTimeout: 180_000 },
});
