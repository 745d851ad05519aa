// What a decision would do, found by making it in a copy of the ledger. These shapes are public.
import { counted, someOf, withVerb } from "../base/words.ts";
import type { Entrant } from "./entrant.ts";
import type { Ledger } from "./ledger.ts";
import type { Decision, Status } from "./log.ts";
import { debtsAt } from "./outage.ts";
import { inOrder } from "./ranking.ts";
import { isDueToPublish, maySeeRanking } from "./secrecy.ts";
import { namesKey } from "./typed-key.ts";
import { secondsGranted } from "./views.ts";

const CHANGES_SHOWN = 100;

export const DANGERS = ["keys-public", "loses-keys", "still-owed", "shows-key"] as const;
export type Danger = (typeof DANGERS)[number];

export interface Position {
  readonly status: Status;
  readonly rank?: number;
  readonly total: number;
  readonly finished: number;
  readonly grantedSeconds: number;
  /** Once they have started. */
  readonly ends?: number;
  readonly secondsLeft?: number;
}

export interface Change {
  readonly id: number;
  readonly name: string;
  readonly before: Position;
  readonly after: Position;
}

export interface Effect {
  /** How many entrants it names, or changes by more than their rank. */
  readonly affected: number;
  /** The best placed of them. */
  readonly changes: readonly Change[];
  readonly remarks: readonly string[];
  /** It is not made unless each of these is confirmed. */
  readonly dangers: readonly { readonly code: Danger; readonly text: string }[];
  /** It leaves nobody's time running, so that the keys would go out at once if they were not held back. */
  readonly endsContest: boolean;
}

interface State {
  readonly ledger: Ledger;
  readonly now: number;
}

interface Trial {
  readonly decision: Decision;
  readonly before: State;
  readonly after: State;
  readonly changes: readonly Change[];
}

export const momentAfter = (decision: Decision, now: number): number =>
  decision.kind === "clock" ? now + decision.by : now;

export function effectOf(ledger: Ledger, decision: Decision, now: number): Effect {
  const at = momentAfter(decision, now);
  const [before, after] = [
    { ledger, now },
    { ledger: ledger.after({ ...decision, at }), now: at },
  ];
  const [earlier, later] = decision.kind === "notice" ? [] : [before, after].map(positionsOf);
  const named = new Set("entrants" in decision ? decision.entrants : []);
  const all = [...(later ?? [])].map(([id, position]): Change => {
    return { id, name: ledger.entrant(id).name, before: earlier?.get(id) ?? position, after: position };
  });
  const changes = all.filter((change) => named.has(change.id) || differs(change));
  const trial = { decision, before, after, changes };
  const endsContest = isDueToPublish(after.ledger, at) && !isDueToPublish(ledger, now);
  return {
    affected: changes.length,
    changes: changes.slice(0, CHANGES_SHOWN),
    remarks: [
      ...newWinner(all),
      ...remarksOnTime(trial),
      ...(endsContest ? ["Nobody's time will be running. The keys stay secret until you publish them."] : []),
    ],
    dangers: dangersOf(trial),
    endsContest,
  };
}

/** In the order of the ranking, and then those who have not started. */
function positionsOf({ ledger, now }: State): Map<number, Position> {
  const position = (entrant: Entrant, rank?: number): [number, Position] => {
    const [{ total, results }, ends] = [ledger.scoreOf(entrant), ledger.endOf(entrant)];
    const finished = results.filter((result) => result.finished !== undefined).length;
    const secondsLeft = ends === undefined ? undefined : Math.max(0, Math.ceil((ends - now) / 1000));
    const [{ status }, grantedSeconds] = [ledger.statusOf(entrant), secondsGranted(ledger, entrant)];
    return [entrant.id, { status, rank, total, finished, grantedSeconds, ends, secondsLeft }];
  };
  return new Map([
    ...inOrder(ledger).map(({ entrant, rank }) => position(entrant, rank)),
    ...[...ledger.entrants.values()].filter(({ started }) => started === undefined).map((one) => position(one)),
  ]);
}

const differs = ({ before, after }: Change): boolean =>
  (["status", "total", "finished", "grantedSeconds", "secondsLeft"] as const).some((key) => before[key] !== after[key]);

const namesIn = (changes: readonly Change[]): string[] => changes.map(({ name }) => name);

/** A sentence about some entrants, if there are any. */
const about = (changes: readonly Change[], one: string, several: string, rest: string): string[] =>
  changes.length > 0 ? [`${withVerb(namesIn(changes), one, several)} ${rest}`] : [];

function newWinner(all: readonly Change[]): string[] {
  const [before, after] = (["before", "after"] as const).map((when) =>
    namesIn(all.filter((change) => change[when].rank === 1 && change[when].total > 0)).sort(),
  );
  if (before.length === 0 || after.length === 0 || before.join() === after.join()) return [];
  return [`First place goes from ${someOf(before)} to ${someOf(after)}.`];
}

function remarksOnTime({ decision, before: { ledger, now }, changes }: Trial): string[] {
  const those = (test: (change: Change, entrant: Entrant) => unknown): Change[] =>
    changes.filter((change) => test(change, ledger.entrant(change.id)));
  const isGift = decision.kind === "grant" && decision.seconds > 0;
  const staysOver = those(({ after }) => isGift && after.secondsLeft === 0);
  const finished = those((_, entrant) => isGift && decision.mode === "general" && ledger.scoreOf(entrant).lastKey);
  const returning = those(
    ({ before, after }, entrant) =>
      before.secondsLeft === 0 && after.secondsLeft && maySeeRanking(ledger, entrant, now),
  );
  const cutOff = those(({ before, after }) => before.secondsLeft && after.secondsLeft === 0);
  return [
    ...about(staysOver, "stays", "stay", "out of time: the new deadline has passed too. Late keys before it count."),
    ...about(finished, "has", "have", "finished every puzzle, so this adds no bonus."),
    ...about(returning, "goes", "go", "back to solving, and may have seen the ranking."),
    ...about(cutOff, "is", "are", "out of time at once."),
  ];
}

function dangersOf({ decision, before, after, changes }: Trial): Effect["dangers"] {
  const { ledger, now } = before;
  const givesTime =
    changes.some(
      ({ before: old, after: next }) =>
        next.grantedSeconds > old.grantedSeconds || (next.secondsLeft ?? 0) > (old.secondsLeft ?? 0),
    ) ||
    (ledger.isTimeUp(now) && !after.ledger.isTimeUp(after.now));
  const isCut = decision.kind === "grant" && decision.seconds < 0;
  const losers = changes.filter(
    ({ before: old, after: next }) => next.grantedSeconds < 0 && next.finished < old.finished,
  );
  const isGuess = ledger.outages.some(({ guessed }) => guessed);
  const owed = decision.kind === "publish" ? debtsAt(ledger, now).length : 0;
  const texts: Readonly<Record<Danger, string | false | undefined>> = {
    "keys-public":
      ledger.exposedAt !== undefined &&
      givesTime &&
      `The keys and solutions ${isGuess ? "may have" : "have"} been public. Whoever is given time can copy them, and will score.`,
    "loses-keys": isCut && about(losers, "loses", "lose", "right keys that were sent in time.").at(0),
    "still-owed":
      owed > 0 &&
      `${counted(owed, "entrant")} lost time that was not given back. With the keys out, it cannot fairly be.`,
    "shows-key":
      decision.kind === "notice" &&
      !decision.afterEnd &&
      ledger.phaseAt(now) !== "over" &&
      ledger.contest.puzzles.some(({ puzzle }, i) => namesKey(decision.text, puzzle, ledger.puzzles[i].keys)) &&
      "This notice seems to hold a key, and people who can still score will read it.",
  };
  return DANGERS.flatMap((code) => {
    const text = texts[code];
    return text ? { code, text } : [];
  });
}
