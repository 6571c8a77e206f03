/** Starts the stand-in for Foundry's server, on loopback only. See docs/host.md. */
import { once } from "node:events";
import { type IncomingMessage, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { type Generation, USER_IDS, type UserName, type World, type Write } from "../shared/protocol.ts";
import { bundleClient } from "./bundle.ts";
import { Database } from "./database.ts";
import { findFile, page } from "./files.ts";
import { createHub } from "./hub.ts";
import { readManifest } from "./manifest.ts";
import { readPacks } from "./packs.ts";

export { type Generation, USER_IDS, type UserName, type World, type Write };

export interface HostOptions {
  packageDir: string;
  generation?: Generation;
  /** Any free port by default. */
  port?: number;
  world?: World;
  /** Milliseconds that each write takes, or a function that draws them. */
  writeDelay?: number | (() => number);
}

export interface Host {
  url: string;
  /** Every write that the server has accepted, oldest first. */
  writes: Write[];
  dump(): Required<World>;
  close(): Promise<void>;
}

/** Keeps other web sites in the developer's browser away from the preview. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

const addressOf = (request: IncomingMessage) => new URL(request.url ?? "/", "http://127.0.0.1");

export async function startHost(options: HostOptions): Promise<Host> {
  const { packageDir, generation = 13, port = 0, world = {}, writeDelay = 0 } = options;
  const { manifest, problems } = readManifest(packageDir, generation);
  const database = new Database(world, await readPacks(packageDir, manifest, generation, problems));
  const hub = createHub(database, manifest, typeof writeDelay === "number" ? () => writeDelay : writeDelay);
  const client = await bundleClient();

  function content({ pathname, searchParams: query }: URL) {
    if (pathname === "/host/client.js") return { type: "text/javascript", body: client };
    if (pathname !== "/") return findFile(decodeURIComponent(pathname), manifest.id, packageDir);
    const body = page({
      manifest,
      problems,
      generation: ([13, 14] as const).find((each) => String(each) === query.get("generation")) ?? generation,
      userId: Object.entries(USER_IDS).find(([name]) => name === query.get("user"))?.[1] ?? USER_IDS.Gamemaster,
      canvas: query.get("canvas") !== "false",
      theme: query.get("theme") === "light" ? "light" : "dark",
    });
    return { type: "text/html", body };
  }

  const server = createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end();
    try {
      const found = content(addressOf(request));
      if (found) response.writeHead(200, { "content-type": `${found.type}; charset=utf-8` }).end(found.body);
      else response.writeHead(404).end();
    } catch {
      response.writeHead(400).end();
    }
  });
  server.listen(port, "127.0.0.1");
  await once(server, "listening");

  const sockets = new WebSocketServer({ server, verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req) });
  sockets.on("connection", (socket, request) => {
    const userId = addressOf(request).searchParams.get("user") ?? "";
    if (database.find("User", userId)) hub.connect(socket, userId);
    else socket.close();
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    writes: hub.writes,
    dump: () => structuredClone(database.view()),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
