import { Type, type TProperties } from "@sinclair/typebox";
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from "fastify";
import { createHash } from "node:crypto";
import { genres } from "../api/genres.js";
import { parseId, seriesId } from "../generate/recipe.js";
import { quoted } from "../util/text.js";
import { parseBody, readRequest } from "./bodies.js";
import type { Clients } from "./clients.js";
import { estimateBody, estimateSeries, type Estimate } from "./costs.js";
import { Dispatcher } from "./dispatcher.js";
import { HttpError, JSON_TYPE, UNWELL, type FaultStatus } from "./faults.js";
import { checkCells, type Limits } from "./limits.js";
import { described } from "./openapi.js";
import { Records } from "./records.js";
import { COMMON_KEYS, ref } from "./schemas.js";
import type { ApiCall, Question } from "./tasks.js";
import type { Threads } from "./threads.js";
import { Turns } from "./turns.js";

/** A request of at most so many characters is also read on the event loop, to look it up in the cache. */
const SHORT_REQUEST = 4000;
const FOR_EVER = "public, max-age=31536000, immutable";
const WORK_FAULTS: FaultStatus[] = [400, 413, 422, 503];

const MARKS = { marks: Type.Optional(Type.Array(ref("Mark"))) };
const PUZZLE_OR_TEXT = Type.Union([ref("Puzzle"), Type.String({ description: "The `puzzle` of a data set's row." })]);

const QUESTIONS: Record<Question, { summary: string; result: string; members?: TProperties }> = {
  solve: { summary: "A puzzle's solution, and whether it is the only one", result: "SolveResult" },
  rate: { summary: "A puzzle's level and score", result: "Rating" },
  explain: { summary: "The solving path, step by step", result: "Explanation" },
  hint: {
    summary: "A wrong mark, or else the next step",
    result: "Hint",
    members: { ...MARKS, shown: Type.Optional(Type.Array(Type.String())) },
  },
  check: { summary: "A written rule that the marks already break", result: "Check", members: MARKS },
  dataset: {
    summary: "A puzzle's row of a data set",
    result: "DatasetRow",
    members: { puzzle: PUZZLE_OR_TEXT, steps: Type.Optional(Type.Boolean({ default: true })) },
  },
  grade: {
    summary: "The verdict on a reply to a row's prompt",
    result: "Grade",
    members: { puzzle: PUZZLE_OR_TEXT, answer: Type.Optional(Type.String({ description: "The whole reply." })) },
  },
};

export function addApi(app: FastifyInstance, threads: Threads, clients: Clients, limits: Limits): void {
  const dispatcher = new Dispatcher(threads.work, limits);
  const records = new Records(limits.maxCache);
  const turns = new Turns(app.server);
  const inTurn = (options: RouteShorthandOptions): RouteShorthandOptions => ({
    ...options,
    preHandler: (_request, _reply, done) => turns.wait(done),
  });
  const genresText = JSON.stringify(genres());

  /** With a `key`, the result is one that never changes. */
  function run(reply: FastifyReply, call: ApiCall, estimate: Estimate, key?: string): Promise<string> {
    const { client, gone } = clients.visitOf(reply.request.raw);
    const make = (signal: AbortSignal): Promise<string> => dispatcher.run(call, estimate, client, signal);
    return key === undefined ? make(gone) : records.get(key, make, gone);
  }

  app.get(
    "/api/health",
    described("health", { summary: "The server's load, if it can work", reply: ref("Health"), faults: [503] }),
    async (_, reply) => {
      if (threads.trouble !== undefined) throw UNWELL;
      return sendFresh(reply, JSON.stringify({ status: "ok", ...dispatcher.load }));
    },
  );

  app.get(
    "/api/genres",
    described("genres", { summary: "The genres, with rules, sizes and options", reply: Type.Array(ref("Genre")) }),
    (_, reply) => reply.type(JSON_TYPE).send(genresText),
  );

  app.post(
    "/api/generate",
    inTurn(
      described("generate", {
        summary: "The first puzzle of a request",
        body: ref("PuzzleRequest"),
        reply: ref("Record"),
        faults: WORK_FAULTS,
      }),
    ),
    async (http, reply) => {
      const call: ApiCall = { name: "generate", text: textOf(http) };
      if (call.text.length > SHORT_REQUEST) return sendFresh(reply, await run(reply, call, estimateText(call)));
      const body = parseBody(call.text);
      const { series } = readRequest({ seed: "", ...body }, limits.maxCells);
      // A request with limits of its own must not fail others that share its work.
      const isShared = body.seed !== undefined && (body.exclude ?? body.timeout ?? body.maxMemory) === undefined;
      return sendFresh(
        reply,
        await run(reply, call, estimateSeries(series), isShared ? `first ${seriesId(series)}` : undefined),
      );
    },
  );

  app.get<{ Params: { id: string } }>(
    "/api/puzzles/:id",
    inTurn(
      described("reproduce", {
        summary: "The record for an id, which never changes",
        params: { id: "A record's id." },
        reply: ref("Record"),
        faults: [400, 422, 503],
      }),
    ),
    async ({ params: { id }, headers }, reply) => {
      const recipe = parseId(id);
      checkCells(recipe.size, limits.maxCells);
      // An id decides its record, so a client's copy is known to be good without making it.
      const etag = `"${hashOf(id)}"`;
      const text = headers["if-none-match"]?.includes(etag)
        ? undefined
        : await run(reply, { name: "reproduce", text: id }, estimateSeries(recipe), id);
      reply.headers({ etag, "cache-control": FOR_EVER });
      return text === undefined ? reply.code(304).send() : reply.type(JSON_TYPE).send(text);
    },
  );

  for (const name of Object.keys(QUESTIONS) as Question[]) {
    const { summary, result, members } = QUESTIONS[name];
    const body = Type.Object({ puzzle: ref("Puzzle"), ...members, ...COMMON_KEYS }, { additionalProperties: false });
    const options = described(name, { summary, body, reply: ref(result), faults: WORK_FAULTS });
    app.post(`/api/${name}`, inTurn(options), async (http, reply) => {
      const call = { name, text: textOf(http) };
      return sendFresh(reply, await run(reply, call, estimateText(call)));
    });
  }
}

function sendFresh(reply: FastifyReply, text: string): FastifyReply {
  return reply.type(JSON_TYPE).header("cache-control", "no-store").send(text);
}

function textOf({ body, query }: FastifyRequest): string {
  const [key] = Object.keys(query as object);
  if (key !== undefined) throw new HttpError(400, `The address has the key ${quoted(key)}, but only the body is read.`);
  return typeof body === "string" ? body : "";
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}

function estimateText({ name, text }: ApiCall): Estimate {
  return estimateBody(`${name} ${hashOf(text)}`, text);
}
