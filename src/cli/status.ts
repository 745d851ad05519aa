import type { Unsound } from "../solve/right-answer.ts";

/** Exit statuses. Of several, the highest applies. */
export const SUCCESS = 0;
export const NOT_SOUND = 1;
export const BAD_INPUT = 2;
export const TIMED_OUT = 3;
/** A fault of Gridwright or of a plug-in, as opposed to a fault of the puzzle. */
export const INTERNAL_FAULT = 70;

export const STATUSES: Readonly<Record<Unsound | "unique", number>> = {
  unique: SUCCESS,
  multiple: NOT_SOUND,
  none: NOT_SOUND,
  invalid: NOT_SOUND,
  timeout: TIMED_OUT,
};
