import { defineConfig } from "vitest/config";

// The limit only catches a hang. Speed is the benchmark's business.
export default defineConfig({ test: { include: ["test/**/*.test.ts"], testTimeout: 180_000 } });
