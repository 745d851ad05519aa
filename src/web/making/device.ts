export interface Device {
  readonly cores: number;
  /** Only Chromium tells, and only on HTTPS or localhost. */
  readonly gigabytes?: number;
  readonly isHandheld: boolean;
}

/** Each further worker gains less than the one before, and costs as much. */
const MOST_RACERS = 8;
/** A phone has about two fast cores, whatever it counts, and runs on a battery. */
const MOST_HANDHELD_RACERS = 2;

/** How many workers may search at once. Beyond two, a core is left for the page. Each is allowed a gigabyte. */
export function racersOn({ cores, gigabytes = MOST_RACERS, isHandheld }: Device): number {
  const most = isHandheld ? MOST_HANDHELD_RACERS : MOST_RACERS;
  return Math.max(1, Math.min(cores > 2 ? cores - 1 : cores, Math.floor(gigabytes), most));
}
