import type { JSX } from "preact";
import type { Placing, Ranking } from "../../contest/ranking.ts";
import type { ContestView } from "../../contest/views.ts";
import { counted, messageOf } from "../../puzzle/words.ts";
import { Notice } from "../controls.tsx";
import { Refused } from "./api.ts";
import { duration, Table, useContestTitle, useLive, useSearch } from "./parts.tsx";

const SECONDS_BETWEEN_LOOKS = 30;

function Row({ placing, isYou }: { placing: Placing; isYou: boolean }): JSX.Element {
  const { rank, name, country, status, running, total, bonus, lastRight, results } = placing;
  const remarks = [isYou && "you", status !== "official" && status, running && "still solving"].filter(Boolean);
  return (
    <tr class={isYou ? "you" : undefined}>
      <td>{rank ?? "–"}</td>
      <th scope="row">
        <bdi>{name}</bdi>
        {remarks.length > 0 && <span class="quiet"> ({remarks.join(", ")})</span>}
      </th>
      <td>
        <bdi>{country}</bdi>
      </td>
      <td>
        <strong>{total}</strong>
      </td>
      <td>{bonus || ""}</td>
      <td>{lastRight !== undefined && duration(lastRight)}</td>
      {results.map(({ points, mistakes, finished }, i) => (
        <td key={i} class="part" title={finished === undefined ? undefined : `Finished at ${duration(finished)}`}>
          {finished === undefined ? "·" : points}
          {mistakes > 0 && <sup title={counted(mistakes, "wrong key")}>✕{mistakes}</sup>}
        </td>
      ))}
    </tr>
  );
}

export function RankingPage({ view }: { view: ContestView }): JSX.Element {
  const { answer: ranking, error } = useLive<Ranking>("ranking", SECONDS_BETWEEN_LOOKS);
  const { shown, box, more } = useSearch(ranking?.entrants ?? []);
  const you = ranking?.entrants.find(({ id }) => id === view.you?.id);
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
        <div class="stack">
          {box}
          <Table
            label="Ranking"
            head={[
              ...["#", "Name", "Country", "Points", "Bonus", "Time"],
              ...ranking.puzzles.map(({ number, name, points, voided }) => (
                <abbr key={number} class="part" title={`${name}, ${voided ? "void" : counted(points, "point")}`}>
                  {voided ? <s>{number}</s> : number}
                </abbr>
              )),
            ]}
          >
            {[...shown, ...(you && more && !shown.includes(you) ? [you] : [])].map((placing) => (
              <Row key={placing.id} placing={placing} isYou={placing === you} />
            ))}
          </Table>
          {more}
          <p class="quiet">
            {ranking.entrants.length === 0 && "Nobody has started. "}Time is that of the last right key, and breaks
            ties. ✕ counts wrong keys.
          </p>
        </div>
      )}
    </>
  );
}
