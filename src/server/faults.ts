// Every fault leaves as {"error": text}, or for a browser as a page, with one of a few statuses.
import type { FastifyReply } from "fastify";
import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { failureOf, type Failure } from "../analyse/outcome.js";
import { ENGLISH, type Phrase } from "../language/words.js";
import type { Limits } from "./limits.js";

export const FAULTS = {
  400: "The request is malformed, or past a limit.",
  404: "There is nothing at this address.",
  413: "The body is too large.",
  422: "The request is well formed, but cannot be met.",
  500: "A fault in puzzlemill. The server's log says more.",
  503: "The server is busy or cannot work, or the request ran out of time.",
};
export type FaultStatus = keyof typeof FAULTS;

/** Seconds. */
const RETRY_AFTER = 2;
export const JSON_TYPE = "application/json; charset=utf-8";

export class HttpError extends Error {
  constructor(
    readonly status: FaultStatus,
    message = FAULTS[status],
  ) {
    super(message);
  }
}

/** One that a page can tell in the site's language. */
export class PageError extends HttpError {
  constructor(
    status: FaultStatus,
    readonly phrase: Phrase,
  ) {
    super(status, ENGLISH.say(phrase));
  }
}

export const BUSY = new HttpError(503, "The server is busy. Try again in a moment.");
export const STOPPING = new HttpError(503, "The server is stopping.");
export const UNWELL = new HttpError(503, "The server cannot start a thread. Its log says why.");

/** The words of a `bug` or a `crash` may name files, so those stay plain errors, which only the log shows. */
export function errorOf({ kind, message }: Failure): Error {
  if (kind === "bug" || kind === "crash") return new Error(message);
  // The usual advice, to raise the limit, is not for a client.
  if (kind === "memory") return new HttpError(422, "The puzzle needs more memory than one may take here.");
  return new HttpError(kind === "input" ? 400 : kind === "timeout" ? 503 : 422, message);
}

/** What to tell a client of any error, Fastify's own included. */
export function faultOf(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  const { statusCode = 500, code } = error as { statusCode?: number; code?: string };
  if (code === "FST_ERR_BAD_URL") return new HttpError(400, "The address is malformed.");
  if (code === "EMFILE" || code === "ENFILE") return new HttpError(503, "The server has too many files open.");
  if (statusCode < 500) return new HttpError(400);
  const known = errorOf(failureOf(error));
  return known instanceof HttpError ? known : new HttpError(500);
}

export function sendFault(reply: FastifyReply, { status, message }: HttpError, page?: string): FastifyReply {
  if (status === 503) reply.header("retry-after", RETRY_AFTER);
  // Hanging up on a client that is still sending would lose it the reply. The rest is dropped, until its time is up.
  if (status === 413 || status === 503) reply.removeHeader("connection");
  return reply
    .code(status)
    .type(page ? "text/html; charset=utf-8" : JSON_TYPE)
    .header("cache-control", "no-store")
    .send(page ?? JSON.stringify({ error: message }));
}

/** For what never became a request, and so has no reply of Fastify's. */
export function refuseSocket({ code }: { code?: string }, socket: Socket, { clientTimeout }: Limits): void {
  const error =
    code === "ERR_HTTP_REQUEST_TIMEOUT"
      ? `The request did not arrive within ${clientTimeout} s.`
      : code === "HPE_HEADER_OVERFLOW"
        ? "The address and the headers are too long."
        : "This is not an HTTP request.";
  const body = JSON.stringify({ error });
  const head = `HTTP/1.1 400 ${STATUS_CODES[400]}\r\nContent-Type: ${JSON_TYPE}\r\nContent-Length: ${body.length}`;
  // A connection that was opened ahead of need would take this for the reply to its first request.
  if (socket.writable && socket.bytesRead > 0) socket.write(`${head}\r\nConnection: close\r\n\r\n${body}`);
  socket.destroy();
}
