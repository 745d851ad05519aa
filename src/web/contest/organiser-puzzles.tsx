import type { JSX } from "preact";
import type { PuzzleProgress } from "../../contest/overview.ts";
import type { Desk } from "./desk.ts";
import { Confirm, Form, Table } from "./parts.tsx";

function Row({ puzzle, rule }: { puzzle: PuzzleProgress } & Pick<Desk, "rule">): JSX.Element {
  const { number, name, points, voided, keys, finished, wrongKeys } = puzzle;
  const ruleOn = (key: string, accepted: boolean): JSX.Element => (
    <Confirm
      question={`${accepted ? "Accept" : "Withdraw"} the key ${key} for puzzle ${number}, and regrade everyone?`}
      onConfirm={() => rule("accept", { puzzle: number, key, accepted })}
    >
      {accepted ? "Accept" : "Withdraw"}
    </Confirm>
  );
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
        <Confirm
          question={`${voided ? "Restore" : "Void"} puzzle ${number}, and regrade everyone?`}
          onConfirm={() => rule("void", { puzzle: number, voided: !voided })}
        >
          {voided ? "Restore" : "Void"}
        </Confirm>
      </td>
    </tr>
  );
}

export function PuzzlesTab({ overview: { puzzles }, rule }: Desk): JSX.Element {
  return (
    <div class="stack">
      <section class="panel">
        <h2>Accept another key</h2>
        <Form
          label="Accept another key"
          button="Accept"
          class="toolbar start"
          onSubmit={({ puzzle, key }, form) => rule("accept", { puzzle: Number(puzzle), key }).then(() => form.reset())}
        >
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
          <Row key={puzzle.number} puzzle={puzzle} rule={rule} />
        ))}
      </Table>
    </div>
  );
}
