/** A request that is turned down, with its HTTP status, a code for programs and a sentence for people. */
export class Refusal extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
    /** More fields for the answer. */
    readonly details?: object,
  ) {
    super(message);
  }
}
