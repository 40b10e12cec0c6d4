import assert from "node:assert";
import { once } from "node:events";
import { WebSocket } from "ws";
import { newest, noteRevision } from "./newest";
import type { Server } from "./server";

type Message = Record<string, unknown>;

/**
 * A player without a browser, who speaks the protocol. It stays connected until it is closed or its server stops.
 * It does not use `expect`, each of which makes every later step of a test slower.
 */
export class Bot {
  /** The latest state that it was sent. */
  state = JSON.parse("{}");
  private readonly answers = new Map<string, (answer: Message) => void>();
  private readonly socket: WebSocket;

  private constructor(
    server: Server,
    readonly name: string,
    readonly ticket: { code: string; playerId: string; token: string },
  ) {
    this.socket = new WebSocket(`${server.url}/api/v1/rooms/${ticket.code}/socket`)
      .on("open", () => this.send({ type: "hello", token: ticket.token }))
      .on("error", () => this.socket.terminate())
      .on("message", (frame) => {
        const message = JSON.parse(`${frame}`);
        if (message.type === "state") {
          this.state = message;
          noteRevision(message);
        } else this.answers.get(message.id)?.(message);
      });
  }

  /** Opens a room, whose code is then bot.code. */
  static async host(server: Server, name: string, settings?: Message) {
    const bot = await Bot.seat(server, "rooms", name);
    if (settings) await bot.act({ type: "settings", settings });
    return bot;
  }

  /** Opens a room for one device, whose bot acts as whoever is awaited. */
  static async oneDevice(server: Server, [name, ...friends]: string[], settings: Message) {
    const bot = await Bot.seat(server, "rooms", name, friends);
    await bot.act({ type: "settings", settings });
    return bot;
  }

  static join(server: Server, code: string, name: string) {
    return Bot.seat(server, `rooms/${code}/players`, name);
  }

  /** Connects to a seat that a browser holds, as a second tab would. */
  static async inSeat(server: Server, name: string, ticket: Bot["ticket"]) {
    const bot = new Bot(server, name, ticket);
    await bot.until((state) => state.you);
    return bot;
  }

  private static async seat(server: Server, path: string, name: string, friends?: string[]) {
    const headers = { "Content-Type": "application/json" };
    const answer = await fetch(`${server.url}/api/v1/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify({ name, friends }),
    });
    const ticket = await answer.json();
    assert(ticket.token, `${name} gets no seat: ${JSON.stringify(ticket)}`);
    return Bot.inSeat(server, name, ticket);
  }

  get code() {
    return this.ticket.code;
  }

  get id() {
    return this.ticket.playerId;
  }

  /** Waits for every state that the test has seen on another socket. */
  async catchUp() {
    const rev = newest.get(this.code);
    if (this.state.rev < rev) await this.until((state) => state.rev >= rev);
  }

  /** Sends what has no answer, such as a position of the dial, for the current round. */
  send(message: Message) {
    this.socket.send(JSON.stringify({ round: this.state.round?.number, ...message }));
  }

  /** Makes a move, and returns the ack or the error. */
  attempt(action: Message) {
    const id = crypto.randomUUID();
    const answer = new Promise<Message>((resolve) => this.answers.set(id, resolve));
    this.send({ ...action, id });
    return answer;
  }

  /** Makes a move, and fails the test if it is refused. */
  async act(action: Message) {
    const answer = await this.attempt(action);
    assert(answer.type === "ack", `${this.name} sends ${JSON.stringify(action)}, and gets ${JSON.stringify(answer)}`);
  }

  async until(holds: (state: Bot["state"]) => unknown) {
    const signal = AbortSignal.timeout(30_000);
    while (!holds(this.state)) {
      await once(this.socket, "message", { signal }).catch(() =>
        assert.fail(`${this.name} waits for ${holds} in ${JSON.stringify(this.state)}`),
      );
    }
  }

  reaches(phase: string) {
    return this.until((state) => state.phase === phase);
  }

  close() {
    this.socket.close();
  }
}
