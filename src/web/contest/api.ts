/** The server said no. Any other failure means that it was not heard. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const MILLISECONDS_TO_ANSWER = 15_000;
/** Signing in waits its turn behind others' passwords. */
const MILLISECONDS_TO_SIGN_IN = 120_000;
const PAUSES_BEFORE_RETRIES = [500, 1500, 3000];

/** Asks the API: with a body, as a POST. Addresses are relative, so that it works under any path. */
export async function ask<Answer>(path: string, body?: object): Promise<Answer> {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const signal = AbortSignal.timeout(body && "password" in body ? MILLISECONDS_TO_SIGN_IN : MILLISECONDS_TO_ANSWER);
  const response = await fetch(`api/${path}`, { ...post, signal }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  if (answer?.error) throw new Refused(answer.code, answer.error);
  throw new Error("The server did not answer. Check your connection, and try again.");
}

/** For requests that count once however often they arrive. */
export async function insist<Answer>(path: string, body: object): Promise<Answer> {
  for (const pause of PAUSES_BEFORE_RETRIES) {
    try {
      return await ask(path, body);
    } catch (error) {
      if (error instanceof Refused) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return ask(path, body);
}
