export const DEFAULT_SECONDS = 60;
/** Where counting stops unless told otherwise. */
export const DEFAULT_LIMIT = 1000;
/** For making one puzzle. */
export const GENERATION_SECONDS = 120;
/** Browsers keep saved games for each port, so it should stay the same. */
export const USUAL_PORT = 2525;
export const SPARE_PORTS = 20;
/** Away from the web app's ports, whose offline copy in a browser would hide the contest. */
export const CONTEST_PORT = 2600;
export const VERIFY_SECONDS = 600;
/** How many random puzzles of each size `verify` tries. */
export const VERIFIED_OF_A_SIZE = 30;
