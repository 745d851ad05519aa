/** Exit statuses. Of several, the highest applies. */
export const SUCCESS = 0;
export const NOT_SOUND = 1;
export const BAD_INPUT = 2;
export const TIMED_OUT = 3;
/** A fault of Gridwright or of a plug-in, as opposed to a fault of the puzzle. */
export const INTERNAL_FAULT = 70;
