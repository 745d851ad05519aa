import { quoted } from "../base/words.ts";
import { asText, type Field, reject } from "../notation/field.ts";

const MOMENT =
  /^(\d{4}-\d\d-\d\d)(?:[t\s]+(\d\d?:\d\d)(:\d\d(?:\.\d+)?)?)?\s*(?:(z|utc|gmt)?\s*(?:([+-])(\d\d?):?(\d\d)?)?)$/i;

/** A date with its time and zone. None is guessed, since a contest is read on machines in other zones. */
export function readMoment(field: Field): number {
  const text = asText(field).text.normalize("NFKC").trim();
  const [, date, time, seconds = ":00", utc, sign, hours = "0", minutes = "00"] = MOMENT.exec(text) ?? [];
  if (!date)
    reject(field, `${quoted(text)} is no moment. Write year-month-day, time and zone: 2027-11-06 09:00 +01:00.`);
  if (!time || !(utc || sign))
    reject(
      field,
      `it needs a time and a zone, as in "${date} ${time ?? "09:00"} UTC" or "${date} ${time ?? "09:00"} +01:00".`,
    );
  const moment = Date.parse(
    `${date}T${time.padStart(5, "0")}${seconds}${sign ?? "+"}${hours.padStart(2, "0")}:${minutes}`,
  );
  // Date.parse lets 30 February roll over into March.
  if (Number.isNaN(moment) || !new Date(date).toISOString().startsWith(date))
    reject(field, `${quoted(text)} is not in the calendar.`);
  return moment;
}
