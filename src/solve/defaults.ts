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
