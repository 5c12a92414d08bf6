import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { loadOptional } from "../optional.js";
import type { Site } from "../site/layout.js";
import type { Addresses } from "./addresses.js";
import { Clients } from "./clients.js";
import { faultPage, wantsPage } from "./fault-page.js";
import { HttpError, faultOf, refuseSocket, sendFault, STOPPING } from "./faults.js";
import type { Limits } from "./limits.js";
import { Uploads } from "./uploads.js";

const { default: fastify } = await loadOptional("fastify");
const { default: cors } = await loadOptional("@fastify/cors");

/** Characters of an id. The longest spell a pattern, and stay well below this. */
const LONGEST_PARAMETER = 4000;

/** Fastify with our limits and our faults, and no routes. It keeps no log of requests, since ids hold seeds. */
export async function createApp(
  limits: Limits,
  origins: readonly string[],
  addresses: Addresses,
  site: Site,
  log: (message: string) => void,
): Promise<{ app: FastifyInstance; clients: Clients }> {
  const clientTime = Math.ceil(1000 * limits.clientTimeout);
  const refuse = (error: unknown, reply: FastifyReply): void => {
    const fault = faultOf(error);
    const { request } = reply;
    const route = request.routeOptions.url;
    if (fault.status === 500) log(`A fault in puzzlemill at ${route}, please report it: ${(error as Error).stack}`);
    sendFault(reply, fault, wantsPage(request) ? faultPage(site, fault, request.url) : undefined);
  };
  const app = fastify({
    requestTimeout: clientTime,
    keepAliveTimeout: clientTime,
    // For a client that does not read its reply. A connection is silent while its request is worked on, too.
    connectionTimeout: Math.ceil(1000 * (limits.timeout + 2)) + clientTime,
    http: {
      headersTimeout: clientTime,
      requestTimeout: clientTime,
      connectionsCheckingInterval: Math.ceil(clientTime / 10),
      // Node would refuse it in words of its own, and nothing here reads the host.
      requireHostHeader: false,
    },
    routerOptions: { maxParamLength: LONGEST_PARAMETER },
    return503OnClosing: false,
    forceCloseConnections: false,
    frameworkErrors: (error, _, reply) => refuse(error, reply),
    clientErrorHandler: (error, socket) => refuseSocket(error, socket, limits),
  });
  const clients = new Clients(app.server, addresses, limits.maxConnections);
  const uploads = new Uploads(limits.maxBody);
  app.server.on("checkExpectation", (request, response) => app.server.emit("request", request, response));
  app.setErrorHandler((error, _, reply) => refuse(error, reply));
  app.setNotFoundHandler((_, reply) => refuse(new HttpError(404), reply));

  // Routes have schemas for the OpenAPI document. Bodies are read and checked in the threads, which also write replies.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => String);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", ({ raw }: FastifyRequest) => uploads.read(raw, clients.visitOf(raw)));
  app.addHook("onRequest", (_, reply, done) => {
    reply.header("x-content-type-options", "nosniff");
    clients.admit(reply.raw, done);
  });
  if (origins.length > 0) {
    await app.register(cors, {
      origin: origins.includes("*") ? "*" : [...origins],
      methods: ["GET", "HEAD", "POST"],
      exposedHeaders: ["Retry-After", "ETag"],
      maxAge: 3600,
      // Its own refusal of a malformed preflight is not JSON.
      strictPreflight: false,
    });
  }
  app.addHook("onRequest", (_request, _reply, done) => done(clients.closing ? STOPPING : undefined));
  return { app, clients };
}
