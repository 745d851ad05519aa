// What holds for a whole puzzle is written beside its grid, or told in its title or rules.
import { quoted } from "../../../base/words.ts";
import type { Icon } from "../../../puzzle/figure.ts";
import { keyOf, type Mark, moved } from "./drawing.ts";
import type { Panel } from "./panels.ts";
import type { Source } from "./read-keys.ts";
import { asToken } from "./read-marks.ts";
import { showsIcon } from "./token-marks.ts";
import type { UnreadMarks } from "./unread-marks.ts";

/** Stars also rate a puzzle. */
const RATING = /difficult|rating|rated/i;

/** A text beside the grid such as `Turns: 2`. For a number, one word of its name will do, as in `(size 3)`. A little square stands for cells. */
export function readCaption(
  sheet: UnreadMarks,
  panel: Panel,
  names: readonly string[],
  isNumber: boolean,
): string | undefined {
  const wordsOf = (text: string): string[] =>
    text
      .toLowerCase()
      .replace(/[◻□◼■⬜⬛▢☐◽◾▫▪]/g, " cells ")
      .match(/\p{L}{4,}/gu) ?? [];
  const texts = sheet.find("text", ({ at }) => !panel.covers(at));
  for (const mark of texts) {
    const [label, ...value] = mark.text.split(":");
    if (value.length === 0 || !names.some((name) => name.toLowerCase() === label.trim().toLowerCase())) continue;
    sheet.settle([mark]);
    return value.join(":").trim();
  }
  const words = names.flatMap(wordsOf);
  const loose = texts.find(
    ({ text }) =>
      isNumber && !RATING.test(text) && /^\D*\d+\D*$/.test(text) && wordsOf(text).some((word) => words.includes(word)),
  );
  return loose && sheet.settle([loose])[0].text.replace(/\D/g, "");
}

const TYPED_ICONS: Readonly<Partial<Record<Icon, string>>> = { star: "[★☆⭐✩✪✭*]", mine: "💣" };
const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const AMOUNT = `(\\d{1,6}|${NUMBER_WORDS.join("|")})`;

/** A number with the object beside it, as in 2★. */
function readBadge({ sheet, panel }: Source, icon: Icon): string | undefined {
  const outside = sheet.unread.filter(({ at }) => !panel.covers(at));
  const sign = `(?:${TYPED_ICONS[icon] ?? icon}|${icon})\\uFE0F?`;
  const [alone, typed] = [`^${sign}$`, `^\\(?(?:(\\d+) ?[x×]? ?${sign}|${sign} ?[x×=:]? ?(\\d+))\\)?$`].map(
    (form) => new RegExp(form, "iu"),
  );
  const isIcon = (mark: Mark): boolean => (mark.kind === "text" ? alone.test(mark.text.trim()) : showsIcon(mark, icon));
  const iconAt = new Map(outside.filter(isIcon).map((mark) => [keyOf(mark.at), mark]));
  for (const mark of outside.filter((each) => each.kind === "text")) {
    const text = asToken(mark.text);
    const beside = [2, 1, 0, -1, -2].flatMap((step) => iconAt.get(keyOf(moved(mark.at, 0, step))) ?? []).slice(0, 1);
    const isBadge = typed.test(text) || (beside.length > 0 && /^[x×]?\d+[x×]?$/.test(text));
    if (!isBadge) continue;
    sheet.settle([mark, ...beside]);
    return text.replace(/\D/g, "");
  }
  return undefined;
}

/** The amounts that a title or rules give, as in "Place two stars in each row". "No two stars touch" gives none. */
function amountsTold({ page }: Source, icon: Icon, isTotal: boolean): Set<string> {
  // One to a cell is no total.
  const objects = `(?:${icon}s${isTotal ? "" : "?"}\\b|${TYPED_ICONS[icon] ?? icon}(?!\\w))`;
  const lead = "\\b(?:place|put|contains?|holds?|has|have|be|are|find|locate|exactly|total of|all)(?: the)?";
  const [title, rules] = [page.title, page.rules].map((text) =>
    text
      .split(/(?<=[.\n])/)
      .filter((part) => !RATING.test(part))
      .join(""),
  );
  const told = [
    ...title.matchAll(new RegExp(`\\b${AMOUNT}[ -]?${objects}`, "giu")),
    ...rules.matchAll(
      new RegExp(`(?:${lead} |^|[.:(] ?)${AMOUNT}[ -]?${objects}(?! (?:can|may|must|never|do|are))`, "gimu"),
    ),
    ...rules.matchAll(new RegExp(`\\b${icon}s(?: in total)?(?: is|:| =) ?${AMOUNT}\\b`, "giu")),
  ];
  return new Set(told.map(([, amount]) => `${NUMBER_WORDS.indexOf(amount.toLowerCase()) + 1 || Number(amount)}`));
}

/** A setting that is named after the genre's objects, as `stars` is. Without it, `isOptional` ones leave their number open. */
export function readAmount(source: Source, name: string, isOptional: boolean): string | undefined {
  const { puzzle, sheet, panel, isOurs, reading } = source;
  const icon = puzzle.genre.answer.find(({ object }) => `${object}s` === name)?.object;
  const drawn = icon && readBadge(source, icon);
  if (!icon || drawn || isOurs || reading.supplied.has(name)) return drawn;
  const [amount, ...others] = amountsTold(source, icon, isOptional);
  if (amount && others.length === 0) {
    reading.warn(`By its title or rules, ${quoted(name)} is ${amount}.`);
    return amount;
  }
  const totals = sheet.find(
    "text",
    ({ at, text }) => !panel.covers(at) && /\d/.test(text) && /total|count|bomb/i.test(text),
  );
  if (isOptional && (amount || totals.length > 0))
    reading.unread(`The link seems to give a number of ${name}. ${reading.sayHow(name)}`);
  return undefined;
}
