export const DEFAULT_SECONDS = 60;
/** Where counting stops unless told otherwise. */
export const DEFAULT_LIMIT = 1000;
/** For making one puzzle. */
export const GENERATION_SECONDS = 120;
