import type { FastifyInstance } from "fastify";
import { type Applicant, ORGANISER } from "./accounts.ts";
import { limited, networkOf, object, text } from "./guards.ts";
import { hashOf, SHORTEST_PASSWORD } from "./passwords.ts";
import { Refusal } from "./refusal.ts";
import type { Sessions } from "./sessions.ts";
import type { ContestStore } from "./store.ts";

const SIGN_INS_A_MINUTE = 10;
/** A whole room may sit behind one address. */
const REGISTRATIONS_A_MINUTE = 600;
const LONGEST_TEXT = 200;

interface Credentials {
  readonly name: string;
  readonly password: string;
}

function vetPassword(password: string): void {
  if (password.length < SHORTEST_PASSWORD)
    throw new Refusal(400, "password", `A password has at least ${SHORTEST_PASSWORD} characters.`);
}

export function accountRoutes(app: FastifyInstance, store: ContestStore, sessions: Sessions): void {
  const { accounts } = store;
  const [name, password] = [text(LONGEST_TEXT), text(LONGEST_TEXT)];

  app.post<{ Body: Applicant & Credentials }>(
    "/api/register",
    {
      schema: { body: object({ name, password }, { country: name, invitation: name }) },
      config: limited(store, REGISTRATIONS_A_MINUTE, networkOf),
    },
    async ({ body }, reply) => {
      accounts.vet(body);
      vetPassword(body.password);
      const id = accounts.enrol(body, await hashOf(body.password));
      sessions.open(reply, id);
      return { id };
    },
  );

  app.post<{ Body: Credentials }>(
    "/api/sign-in",
    {
      schema: { body: object({ name, password }) },
      // By account and address together: neither a neighbour's typing nor a stranger's guessing locks anyone out.
      config: limited(
        store,
        SIGN_INS_A_MINUTE,
        (request) => `${networkOf(request)} ${accounts.named((request.body as Credentials).name)}`,
      ),
    },
    async ({ body }, reply) => {
      const id = accounts.named(body.name);
      if (id === undefined || !(await accounts.accepts(id, body.password)))
        throw new Refusal(401, "credentials", "The name or the password is wrong. The organiser can reset a password.");
      sessions.open(reply, id);
      return { id };
    },
  );

  app.post<{ Body: { password: string; newPassword: string } }>(
    "/api/password",
    {
      schema: { body: object({ password, newPassword: password }) },
      config: limited(store, SIGN_INS_A_MINUTE, (request) => `${sessions.signedIn(request).id}`),
    },
    async (request, reply) => {
      const [{ id }, { body }] = [sessions.signedIn(request), request];
      vetPassword(body.newPassword);
      if (!(await accounts.accepts(id, body.password)))
        throw new Refusal(401, "credentials", "Your present password is wrong.");
      await accounts.setPassword(id, body.newPassword, true);
      sessions.open(reply, id);
      return {};
    },
  );

  app.post<{ Body: Pick<Credentials, "password"> }>(
    "/api/organiser/sign-in",
    { schema: { body: object({ password }) }, config: limited(store, SIGN_INS_A_MINUTE, networkOf) },
    async ({ body }, reply) => {
      if (!(await accounts.accepts(ORGANISER, body.password)))
        throw new Refusal(401, "credentials", "The password is wrong.");
      sessions.open(reply, ORGANISER);
      return {};
    },
  );

  for (const [url, role] of [
    ["/api/sign-out", "entrant"],
    ["/api/organiser/sign-out", "organiser"],
  ] as const)
    app.post(url, async (request, reply) => {
      sessions.close(request, reply, role);
      return {};
    });
}
