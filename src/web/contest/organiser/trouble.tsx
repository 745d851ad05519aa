// What has gone wrong with the contest's time, and waits for the organiser.
import type { JSX } from "preact";
import { counted } from "../../../base/words.ts";
import type { OutageView } from "../../../contest/overview.ts";
import { Notice } from "../../controls.tsx";
import { Table } from "../parts.tsx";
import { moment, shift, span, stamp } from "../times.ts";
import { Propose } from "./decision.tsx";
import type { Desk } from "./desk.ts";

const JUMPS_SHOWN = 5;
const OWED_SHOWN = 200;
/** Clocks that differ by less agree. */
const SLACK = 2000;

function sayOutage({ from, to, guessed, shutOut }: OutageView): string {
  const when = guessed
    ? `An earlier Gridwright last logged something at ${stamp(from)}, and may have been down from then until ${stamp(to)}.`
    : `It was down for ${span((to - from) / 1000)}, from ${stamp(from)} to ${stamp(to)}.`;
  return shutOut > 0
    ? `${when} The window closed meanwhile, and ${counted(shutOut, "entrant")} had not started. To let them, change "closes" and restart with --regrade.`
    : when;
}

function Outages(desk: Desk): JSX.Element {
  const { outages, owed, holds, isTimeUp } = desk.overview;
  return (
    <Notice mood="bad" title="The server was down">
      {outages.map((outage) => (
        <p key={outage.to}>{sayOutage(outage)}</p>
      ))}
      {holds.includes("outage") && <p>Keys, solutions and the final ranking wait until you have decided.</p>}
      {owed.length > 0 && (
        <Table label="Who lost time" head={["Name", "Lost", "Still owed", "Now"]}>
          {owed.slice(0, OWED_SHOWN).map(({ id, name, lostSeconds, owedSeconds, finished }) => (
            <tr key={id}>
              <th scope="row" class="name">
                <bdi>{name}</bdi>
              </th>
              <td>{span(lostSeconds)}</td>
              <td>{span(owedSeconds)}</td>
              <td>
                {finished
                  ? "has finished: gets it as bonus"
                  : (desk.overview.entrants[id - 1].ends ?? 0) > desk.overview.now
                    ? "solving"
                    : "out of time"}
              </td>
            </tr>
          ))}
        </Table>
      )}
      {owed.length > OWED_SHOWN && <p>And {owed.length - OWED_SHOWN} more.</p>}
      <div class="toolbar start">
        {owed.length > 0 && (
          <Propose
            primary
            desk={desk}
            proposal={{
              title: "Give back the time that was lost",
              note: "Clocks that have run out start again at once, so tell those entrants first.",
              path: "make-up",
              body: {},
            }}
          >
            Give back just that
          </Propose>
        )}
        {!isTimeUp && (
          <Propose desk={desk} proposal={{ title: "Give no time back", path: "make-up", body: { give: false } }}>
            Give nothing
          </Propose>
        )}
      </div>
    </Notice>
  );
}

function Jumps(desk: Desk): JSX.Element {
  const { jumps, clockAhead, now } = desk.overview;
  const differs = Math.abs(clockAhead) > SLACK;
  const follow = {
    title: `Set the contest's clock ${shift(clockAhead)}`,
    note:
      clockAhead > 0
        ? "The time that is skipped counts as an outage, so you can give it back."
        : "Everyone keeps the time that they have left.",
    path: "clock",
    body: { follow: true },
  };
  const keep = { title: "Keep the contest's clock", path: "clock", body: { follow: false }, isRoutine: !differs };
  return (
    <Notice mood={differs ? "bad" : "plain"} title="The machine's clock has jumped">
      {jumps.slice(-JUMPS_SHOWN).map(({ number, at, by }) => (
        <p key={number}>
          At {stamp(at)} it went {shift(by)}.
        </p>
      ))}
      <p>
        The contest kept its own time, and no entrant's clock was touched.{" "}
        {differs
          ? `It is ${moment(now)} by the contest's clock, and ${moment(now + clockAhead)} by the machine's. Which is right?`
          : "The two agree again."}
      </p>
      <div class="toolbar start">
        <Propose desk={desk} proposal={keep}>
          {differs ? "The contest's" : "Dismiss"}
        </Propose>
        {differs && (
          <Propose desk={desk} proposal={follow}>
            The machine's
          </Propose>
        )}
      </div>
    </Notice>
  );
}

const PUBLISH = {
  title: "Publish the keys, the solutions and the ranking",
  note: "Everyone can then see them. This cannot be taken back.",
  path: "publish",
  body: {},
};

export function Trouble(desk: Desk): JSX.Element {
  const { outages, jumps, isTimeUp, phase } = desk.overview;
  return (
    <div class="stack trouble">
      {outages.length > 0 && <Outages {...desk} />}
      {jumps.length > 0 && <Jumps {...desk} />}
      {isTimeUp && phase !== "over" && (
        <Notice mood="open" title="All time is up, and nothing is published yet">
          <p>Give any time back first. Once the keys are out, that cannot be done fairly.</p>
          <Propose desk={desk} proposal={PUBLISH}>
            Publish
          </Propose>
        </Notice>
      )}
    </div>
  );
}
