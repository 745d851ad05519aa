import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, messageOf } from "../../base/words.ts";
import type { Placing, Ranking } from "../../contest/ranking.ts";
import type { ContestView } from "../../contest/views.ts";
import { Button, Notice } from "../controls.tsx";
import { Refused } from "./api.ts";
import { SearchBox, Table, useContestTitle, useLive } from "./parts.tsx";
import { duration } from "./times.ts";

const SECONDS_BETWEEN_LOOKS = 30;
const ROWS = 100;

function Row({ placing, isYou }: { placing: Placing; isYou: boolean }): JSX.Element {
  const { rank, name, country, status, running, total, bonus, lastRight, results } = placing;
  const remarks = [isYou && "you", status !== "official" && status, running && "still solving"].filter(Boolean);
  return (
    <tr class={isYou ? "you" : undefined}>
      <td>{rank ?? "–"}</td>
      <th scope="row" class="name">
        <bdi>{name}</bdi>
        {remarks.length > 0 && <span class="quiet"> ({remarks.join(", ")})</span>}
        {country && <bdi class="quiet country">{country}</bdi>}
      </th>
      <td>
        <strong>{total}</strong>
      </td>
      <td>{bonus || ""}</td>
      <td>{lastRight !== undefined && duration(lastRight)}</td>
      {results.map(({ points, mistakes, finished }, i) => (
        <td key={i} class="part" title={finished === undefined ? undefined : `Finished at ${duration(finished)}`}>
          {finished === undefined ? "·" : points}
          {mistakes > 0 && <small title={counted(mistakes, "wrong key")}>✕{mistakes}</small>}
        </td>
      ))}
    </tr>
  );
}

export function RankingPage({ view }: { view: ContestView }): JSX.Element {
  const [{ name, from }, setPart] = useState({ name: "", from: 0 });
  const query = new URLSearchParams({ name, from: `${from}`, count: `${ROWS}` });
  const { answer: ranking, error, reload } = useLive<Ranking>(`ranking?${query}`, SECONDS_BETWEEN_LOOKS);
  useEffect(() => void (ranking || error ? reload() : undefined), [view.showsRanking, view.phase]);
  const { entrants = [], you, count = 0 } = ranking ?? {};
  const rows = you && !name && !entrants.some(({ id }) => id === you.id) ? [...entrants, you] : entrants;
  useContestTitle("Ranking", view.title);
  const isHidden = error instanceof Refused;
  return (
    <>
      <div class="heading">
        <h1>{ranking && !ranking.final ? "Ranking so far" : "Ranking"}</h1>
        {ranking && !isHidden && (
          <div class="group">
            <a class="button" href="api/ranking.csv" download="ranking.csv">
              CSV
            </a>
            <a class="button" href="api/ranking" download="ranking.json">
              JSON
            </a>
          </div>
        )}
      </div>
      {error !== undefined && <Notice mood={isHidden ? "plain" : "bad"} title={messageOf(error)} />}
      {ranking && !isHidden && (
        <div class="stack ranking">
          <SearchBox text={name} onInput={(text) => setPart({ name: text, from: 0 })} />
          <Table
            label="Ranking"
            head={[
              ...["#", "Name", "Points", "Bonus", "Time"],
              ...ranking.puzzles.map(({ number, name, points, voided }) => (
                <abbr key={number} class="part" title={`${name}, ${voided ? "void" : counted(points, "point")}`}>
                  {voided ? <s>{number}</s> : number}
                </abbr>
              )),
            ]}
          >
            {rows.map((placing) => (
              <Row key={placing.id} placing={placing} isYou={placing.id === you?.id} />
            ))}
          </Table>
          {(count > ROWS || from > 0) && (
            <div class="toolbar start">
              <Button disabled={from === 0} onClick={() => setPart({ name, from: from - ROWS })}>
                Higher
              </Button>
              <Button disabled={from + ROWS >= count} onClick={() => setPart({ name, from: from + ROWS })}>
                Lower
              </Button>
              <p>
                {from + 1} to {Math.min(count, from + ROWS)} of {count}
              </p>
            </div>
          )}
          <p class="quiet">
            {count === 0 && (name ? "No name has that in it. " : "Nobody has started. ")}Time is that of the last right
            key, and breaks ties. ✕ counts wrong keys.
          </p>
        </div>
      )}
    </>
  );
}
