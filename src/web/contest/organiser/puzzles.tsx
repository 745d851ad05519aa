import type { JSX } from "preact";
import type { PuzzleProgress } from "../../../contest/overview.ts";
import { Form, Table } from "../parts.tsx";
import { Propose } from "./decision.tsx";
import type { Desk, Proposal } from "./desk.ts";

const accepting = (puzzle: number, key: string, accepted = true): Proposal => ({
  title: `${accepted ? "Accept" : "Withdraw"} the key ${key} for puzzle ${puzzle}`,
  path: "accept",
  body: { puzzle, key, accepted },
});

function Row({ puzzle, desk }: { puzzle: PuzzleProgress; desk: Desk }): JSX.Element {
  const { number, name, points, voided, keys, finished, wrongKeys } = puzzle;
  const ruleOn = (key: string, accepted: boolean): JSX.Element => (
    <Propose desk={desk} proposal={accepting(number, key, accepted)}>
      {accepted ? "Accept" : "Withdraw"}
    </Propose>
  );
  const verb = voided ? "Restore" : "Void";
  return (
    <tr>
      <th scope="row">
        {number}. {name}
      </th>
      <td>{voided ? "void" : points}</td>
      <td>{finished}</td>
      <td>
        {keys.map((key) => (
          <p key={key}>
            <code>{key}</code> {keys.length > 1 && ruleOn(key, false)}
          </p>
        ))}
      </td>
      <td>
        {wrongKeys.map(({ key, entrants }) => (
          <p key={key}>
            <code>{key}</code> from {entrants} {ruleOn(key, true)}
          </p>
        ))}
      </td>
      <td>
        <Propose
          desk={desk}
          proposal={{ title: `${verb} puzzle ${number}`, path: "void", body: { puzzle: number, voided: !voided } }}
        >
          {verb}
        </Propose>
      </td>
    </tr>
  );
}

export function PuzzlesTab(desk: Desk): JSX.Element {
  const { puzzles } = desk.overview;
  const accept = async ({ puzzle, key }: Readonly<Record<string, string>>, form: HTMLFormElement): Promise<void> => {
    if (await desk.propose(accepting(Number(puzzle), key))) form.reset();
  };
  return (
    <div class="stack">
      <section class="panel">
        <h2>Accept another key</h2>
        <Form label="Accept another key" button="Accept" class="toolbar start" onSubmit={accept}>
          <label>
            Puzzle
            <select name="puzzle">
              {puzzles.map(({ number, name }) => (
                <option key={number} value={number}>
                  {number}. {name}
                </option>
              ))}
            </select>
          </label>
          <label>
            Key, with commas between its parts
            <input name="key" required autocomplete="off" />
          </label>
        </Form>
      </section>
      <Table label="Puzzles" head={["Puzzle", "Points", "Finished", "Accepted keys", "Commonest wrong keys", "Ruling"]}>
        {puzzles.map((puzzle) => (
          <Row key={puzzle.number} puzzle={puzzle} desk={desk} />
        ))}
      </Table>
    </div>
  );
}
