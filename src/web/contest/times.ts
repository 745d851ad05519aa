import { counted } from "../../base/words.ts";

/** Such as "1:05:09", or "5:09". */
export function duration(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => `${value}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

const DAY = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
const [WITH_ZONE, WITH_SECONDS] = [
  new Intl.DateTimeFormat(undefined, { ...DAY, year: "numeric", timeZoneName: "short" }),
  new Intl.DateTimeFormat(undefined, { ...DAY, second: "2-digit" }),
];
/** In the reader's own zone, which it names. */
export const moment = (at: number): string => WITH_ZONE.format(at);
export const stamp = (at: number): string => WITH_SECONDS.format(at);

/** Such as "2 hours 5 minutes", or "40 seconds". The sign is dropped. */
export function span(seconds: number): string {
  const whole = Math.round(Math.abs(seconds));
  const units = { hour: Math.floor(whole / 3600), minute: Math.floor(whole / 60) % 60, second: whole % 60 };
  const parts = Object.entries(units).filter(([, count]) => count > 0);
  return parts.map(([unit, count]) => counted(count, unit)).join(" ") || "no time";
}

/** Of a clock, such as "back by 3 hours". */
export const shift = (milliseconds: number): string =>
  `${milliseconds > 0 ? "forward" : "back"} by ${span(milliseconds / 1000)}`;
