import type { FastifyReply, FastifyRequest } from "fastify";
import type { Entrant } from "../contest/entrant.ts";
import { ORGANISER, SESSION_SECONDS } from "./accounts.ts";
import { Refusal } from "./refusal.ts";
import type { ContestStore } from "./store.ts";

export type Role = "entrant" | "organiser";

/** Who sent a request, by its cookies. Each role has its own, so that one browser can try both. */
export class Sessions {
  private readonly ids = new WeakMap<FastifyRequest, number | undefined>();

  constructor(
    private readonly store: ContestStore,
    private readonly publicUrl: URL | undefined,
  ) {}

  entrant(request: FastifyRequest): Entrant | undefined {
    if (!this.ids.has(request)) this.ids.set(request, this.account(request, "entrant"));
    return this.store.ledger.entrants.get(this.ids.get(request) ?? ORGANISER);
  }

  /** Signing out clears the cookie, so one that is no longer good was ended by a new password. */
  wasSignedOut(request: FastifyRequest): boolean {
    return Boolean(request.cookies[this.cookieName("entrant")]) && !this.entrant(request);
  }

  signedIn(request: FastifyRequest): Entrant {
    const entrant = this.entrant(request);
    if (!entrant) throw new Refusal(401, "signed-out", "Sign in first.");
    return entrant;
  }

  isOrganiser(request: FastifyRequest): boolean {
    return this.account(request, "organiser") === ORGANISER;
  }

  open(reply: FastifyReply, account: number): void {
    const name = this.cookieName(account === ORGANISER ? "organiser" : "entrant");
    reply.setCookie(name, this.store.accounts.openSession(account), {
      httpOnly: true,
      sameSite: "strict",
      secure: this.publicUrl?.protocol === "https:",
      path: this.publicUrl?.pathname ?? "/",
      maxAge: SESSION_SECONDS,
    });
  }

  close(request: FastifyRequest, reply: FastifyReply, role: Role): void {
    this.store.accounts.closeSession(request.cookies[this.cookieName(role)]);
    reply.clearCookie(this.cookieName(role), { path: this.publicUrl?.pathname ?? "/" });
  }

  private account(request: FastifyRequest, role: Role): number | undefined {
    return this.store.accounts.holderOf(request.cookies[this.cookieName(role)]);
  }

  /** Browsers share cookies among the ports of a host, so each contest has names of its own. */
  private cookieName(role: Role): string {
    return `${role}-${this.store.id}`;
  }
}
