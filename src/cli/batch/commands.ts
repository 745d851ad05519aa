import type { Budget, Task } from "../../base/budget.ts";
import { findKeys } from "../../contest/find-keys.ts";
import { solveWithClash } from "../../explain/clash.ts";
import { hint } from "../../explain/hint.ts";
import { explain, rate } from "../../explain/path.ts";
import { explainReport, hintReport, rateReport, solveAndClashReport } from "../../explain/reports.ts";
import { tidyReport } from "../../generate/reports.ts";
import { tidy } from "../../generate/tidy.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { fittingClues } from "../../setting/fitting.ts";
import { hasPlaces } from "../../setting/more-clues.ts";
import { outlookOf } from "../../setting/outlook.ts";
import { cluesReport, draftReport } from "../../setting/reports.ts";
import { siteNamed } from "../../setting/site.ts";
import { check } from "../../solve/check.ts";
import { count } from "../../solve/count.ts";
import { deduce } from "../../solve/deduce.ts";
import { asItGoes, checkReport, countReport, deduceReport } from "../../solve/reports.ts";
import { showDetail } from "../present/progress.ts";
import { presentClash, presentExplained, presentHinted, presentRated, presentTidied } from "../present/reasoning.ts";
import {
  type Presentation,
  presentChecked,
  presentCounted,
  presentDeduced,
  presentKeys,
  presentSolved,
} from "../present/results.ts";
import type { Screen } from "../present/screen.ts";
import { presentClues, presentOutlook } from "../present/setting.ts";
import { NOT_SOUND, STATUSES, SUCCESS, TIMED_OUT } from "../status.ts";

export interface Extras {
  readonly limit: number;
  readonly moreClues?: boolean;
  /** The place at which to try clues. */
  readonly at?: string;
  /** Hears what is known before the result is. */
  readonly early?: (report: object) => void;
}

export interface Outcome {
  readonly status: number;
  report(): object;
  present(screen: Screen): Presentation;
}

export const COMMANDS = {
  *solve(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const solved = yield* solveWithClash(puzzle, budget);
    return {
      status: STATUSES[solved.verdict],
      report: () => solveAndClashReport(puzzle, solved),
      present: (screen) =>
        solved.clash ? presentClash(puzzle, solved.clash, screen) : presentSolved(puzzle, solved, screen),
    };
  },
  *count(puzzle: Puzzle, budget: Budget, { limit }: Extras): Task<Outcome> {
    const counted = yield* count(puzzle, limit, budget);
    const status = counted.stopped === "timeout" ? TIMED_OUT : SUCCESS;
    return { status, report: () => countReport(counted), present: (screen) => presentCounted(puzzle, counted, screen) };
  },
  *check(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const checked = yield* check(puzzle, budget);
    const report = checkReport(puzzle, checked);
    return {
      status: report.valid ? SUCCESS : NOT_SOUND,
      report: () => report,
      present: (screen) => presentChecked(puzzle, checked, screen),
    };
  },
  *deduce(puzzle: Puzzle, budget: Budget, { early, moreClues }: Extras): Task<Outcome> {
    const onForced = (own: Puzzle) =>
      asItGoes(own, (known) => {
        const settled = Object.values(known.forced).reduce((sum, { yes, no }) => sum + yes.length + no.length, 0);
        showDetail(`${settled} marks are forced so far`);
        early?.(known);
      });
    if (moreClues) {
      const outlook = yield* outlookOf(puzzle, budget, { onForced });
      return {
        status: outlook.verdict === "open" ? NOT_SOUND : STATUSES[outlook.verdict],
        report: () => draftReport(outlook),
        present: (screen) => presentOutlook(puzzle, outlook, screen),
      };
    }
    const deduced = yield* deduce(puzzle, budget, onForced(puzzle));
    return {
      status: STATUSES[deduced.verdict],
      report: () => deduceReport(puzzle, deduced),
      present: (screen) => presentDeduced(puzzle, deduced, screen),
    };
  },
  *clues(puzzle: Puzzle, budget: Budget, { at = "", moreClues = false }: Extras): Task<Outcome> {
    const site = siteNamed(puzzle, at);
    const tried = yield* fittingClues(puzzle, site, moreClues, budget, (all) =>
      showDetail(`${all.filter(({ verdict }) => verdict !== "timeout").length} of ${all.length} clues are settled`),
    );
    const report = cluesReport(puzzle, site, tried);
    return {
      status: !report.complete ? TIMED_OUT : tried.some(({ fits }) => fits) ? SUCCESS : NOT_SOUND,
      report: () => report,
      present: (screen) => presentClues(puzzle, site, tried, !moreClues && !hasPlaces(puzzle), screen),
    };
  },
  *hint(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const hinted = yield* hint(puzzle, budget);
    return {
      status:
        hinted.status === "timeout"
          ? TIMED_OUT
          : hinted.status === "step" || hinted.status === "solved"
            ? SUCCESS
            : NOT_SOUND,
      report: () => hintReport(puzzle, hinted),
      present: (screen) => presentHinted(puzzle, hinted, screen),
    };
  },
  *explain(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const explained = yield* explain(puzzle, budget);
    return {
      status: STATUSES[explained.verdict],
      report: () => explainReport(puzzle, explained),
      present: (screen) => presentExplained(puzzle, explained, screen),
    };
  },
  *rate(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const rated = yield* rate(puzzle, budget);
    return { status: STATUSES[rated.verdict], report: () => rateReport(rated), present: () => presentRated(rated) };
  },
  *tidy(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const tidied = yield* tidy(puzzle, budget);
    return {
      status: tidied.complete ? STATUSES[tidied.verdict] : TIMED_OUT,
      report: () => tidyReport(puzzle, tidied),
      present: (screen) => presentTidied(puzzle, tidied, screen),
    };
  },
  *key(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const found = yield* findKeys(puzzle, budget);
    return {
      status: STATUSES[found.answer.verdict],
      report: () => found.report,
      present: (screen) => presentKeys(puzzle, found, screen),
    };
  },
};
