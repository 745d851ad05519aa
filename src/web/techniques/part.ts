import { onDemand } from "../on-demand.ts";

export const techniquesPart = onDemand(() => import("./technique-pages.tsx"));
