import { once } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect, createServer, type Server as Listener, type Socket } from "node:net";
import { test as base } from "./fixtures";

/** Something on loopback that stands between a phone and the test's server. */
abstract class Middle {
  protected abstract readonly listener: Listener;
  protected readonly sockets = new Set<Socket>();

  constructor(protected readonly port: number) {}

  get url() {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  async lend(use: (middle: this) => Promise<void>) {
    this.listener.on("connection", (socket) => this.track(socket));
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    await use(this);
    this.listener.close();
    for (const socket of this.sockets) socket.destroy();
  }

  protected track(socket: Socket) {
    this.sockets.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => this.sockets.delete(socket));
  }
}

/** A network that can lose everything without closing anything, as a tunnel does. */
class Relay extends Middle {
  private lost: "nothing" | "answers" | "everything" = "nothing";
  private readonly dead = new WeakSet<Socket>();

  protected readonly listener = createServer((phone) => {
    const server = this.track(connect(this.port, "127.0.0.1"));
    const forward = (from: Socket, to: Socket, isLost: () => boolean) => {
      from.on("data", (bytes) => (isLost() || this.dead.has(from) ? this.dead.add(from) : to.write(bytes)));
      from.on("close", () => isLost() || this.dead.has(from) || to.end());
    };
    forward(phone, server, () => this.lost === "everything");
    forward(server, phone, () => this.lost !== "nothing");
  });

  /** A connection that has lost bytes stays silent for good. */
  lose(what: Relay["lost"]) {
    this.lost = what;
  }
}

/** A reverse proxy that can be set up wrongly. */
class ReverseProxy extends Middle {
  rewritesHost = false;
  editPage = (html: string) => html;

  protected readonly listener = createHttpServer((asked, answer) => {
    const onward = request({ host: "127.0.0.1", port: this.port, ...this.head(asked) }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      const { "content-length": _, "transfer-encoding": __, ...headers } = response.headers;
      const isPage = headers["content-type"]?.startsWith("text/html");
      answer.writeHead(response.statusCode, headers).end(isPage ? this.editPage(`${body}`) : body);
    });
    asked.pipe(onward).on("error", () => answer.destroy());
  }).on("upgrade", (asked, phone) => {
    const { path, headers } = this.head(asked);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = this.track(connect(this.port, "127.0.0.1"));
    server.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    phone.pipe(server).pipe(phone);
  });

  private head({ method, url: path, headers: asked }: IncomingMessage) {
    const { "accept-encoding": _, "if-none-match": __, ...headers } = asked;
    if (this.rewritesHost) headers.host = `127.0.0.1:${this.port}`;
    return { method, path, headers };
  }
}

export const test = base.extend<{ relay: Relay; reverseProxy: ReverseProxy }>({
  relay: ({ server }, use) => new Relay(server.port).lend(use),
  reverseProxy: ({ server }, use) => new ReverseProxy(server.port).lend(use),
});
