import { onDemand } from "./on-demand.ts";

export const playerPart = onDemand(() => import("./player-part.tsx"));
export const editorPart = onDemand(() => import("./editor-part.ts"));
