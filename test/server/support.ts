import { once } from "node:events";
import { connect } from "node:net";
import { afterAll } from "vitest";
import { DEFAULT_LIMITS } from "../../src/server/limits.js";
import { startServer } from "../../src/server/server.js";

/** Takes minutes, and looks at its time limit all the while. */
export const ENDLESS = { genre: "slitherlink", size: 30, minimal: true };
export const QUICK = { genre: "hitori", size: 5, difficulty: "easy" };

/** Calls to a server of this test's own. `heard` keeps every reply, with its headers. */
export function clientOf(url) {
  const heard = [];
  async function call(path, init = {}) {
    const response = await fetch(url + path, init);
    const text = await response.text();
    const headers = Object.fromEntries(response.headers);
    heard.push(JSON.stringify(headers) + text);
    const body = text && headers["content-type"]?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers, text, body };
  }
  /** A socket, and all that arrives on it until the server closes it. */
  async function open(localAddress = "127.0.0.1") {
    const socket = connect({ port: Number(new URL(url).port), host: "127.0.0.1", localAddress });
    let text = "";
    socket.on("error", () => {}).on("data", (chunk) => (text += chunk));
    const closed = new Promise((resolve) => socket.on("close", () => resolve(heard[heard.push(text) - 1])));
    await once(socket, "connect");
    return { socket, closed };
  }
  return {
    url,
    heard,
    open,
    get: call,
    post: (name, body, init = {}) =>
      call(`api/${name}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: typeof body === "string" ? body : JSON.stringify(body),
        ...init,
      }),
    /** Sends a path as it is written, which `fetch` would tidy. */
    async raw(path, headers = "") {
      const { socket, closed } = await open();
      socket.write(`GET ${path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n${headers}\r\n`);
      return replyIn(await closed);
    },
    load: async () => (await call("api/health")).body,
  };
}

export function replyIn(raw) {
  const [head, text] = raw.split("\r\n\r\n");
  return { status: Number(head.split(" ")[1]), text, body: /^content-type: .*json/im.test(head) && JSON.parse(text) };
}

/** Starts servers in this process, which are closed after the file's tests. */
export function servers() {
  const started = [];
  afterAll(() => Promise.all(started.map((server) => server.close())));
  return async ({ origins = [], proxies = [], daily = undefined, theme = undefined, ...limits } = {}) => {
    const logged = [];
    const server = await startServer({
      host: "127.0.0.1",
      port: 0,
      limits: { ...DEFAULT_LIMITS, workers: 1, timeout: 100, ...limits },
      origins,
      proxies,
      daily,
      theme,
      log: (message) => logged.push(message),
    });
    started.push(server);
    await server.ready;
    return { ...clientOf(server.url), logged, close: server.close };
  };
}
