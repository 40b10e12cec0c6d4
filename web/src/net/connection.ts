import {
  type Ack,
  CLOSE_STOP,
  type Dial,
  type Incoming,
  type Pong,
  type Reaction,
  type Refused,
  type State,
} from "./wire";

export type ServerMessage = State | Ack | Refused | Dial | Reaction | Pong;

export interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  /** failures counts the attempts in a row that never opened. */
  lost(failures: number): void;
  stopped(): void;
}

// Together with the tick, these notice a dead socket within 9 seconds.
const TICK_MS = 500;
const QUIET_MS = 3000;
const ANSWER_MS = 5000;
const MAX_RETRY_MS = 3000;

/** A WebSocket that keeps itself alive. */
export class Connection {
  private socket?: WebSocket;
  private heardAt = 0;
  /** When the answer that is still due was asked for. */
  private askedAt?: number;
  private attempts = 0;
  private failures = 0;
  private retry?: number;
  private readonly ticker = setInterval(() => this.check(), TICK_MS);
  private readonly life = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {
    const options = { signal: this.life.signal };
    addEventListener("online", () => this.wake(), options);
    addEventListener("pageshow", () => this.wake(), options);
    // A server on this machine stays reachable offline, so ask rather than assume.
    addEventListener("offline", () => this.ping(), options);
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), options);
    this.connect();
  }

  send(message: Incoming): boolean {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }

  close(): void {
    this.life.abort();
    clearInterval(this.ticker);
    this.abandon();
  }

  private connect(): void {
    this.abandon();
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.failures++;
    this.heardAt = this.askedAt = Date.now();
    socket.onopen = () => {
      this.failures = 0;
      this.listener.opened();
      this.ping();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as ServerMessage;
      this.heardAt = Date.now();
      this.askedAt = undefined;
      if (message.type === "state") this.attempts = 0;
      this.listener.received(message);
    };
    socket.onclose = (event) => {
      if (event.code !== CLOSE_STOP) return this.reconnectSoon();
      this.close();
      this.listener.stopped();
    };
  }

  private abandon(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reconnectSoon(): void {
    this.abandon();
    // The jitter spreads out a crowd that lost the server together.
    const delay = Math.min(MAX_RETRY_MS, 200 * 2 ** this.attempts++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), delay);
    this.listener.lost(this.failures);
  }

  private ping(): void {
    if (this.send({ type: "ping" })) this.askedAt ??= Date.now();
  }

  // Only an unanswered question counts as death: a hidden tab's ticks can be a minute apart.
  private check(): void {
    if (!this.socket) return;
    if (this.askedAt !== undefined && Math.abs(Date.now() - this.askedAt) > ANSWER_MS) this.reconnectSoon();
    else if (this.askedAt === undefined && Math.abs(Date.now() - this.heardAt) > QUIET_MS) this.ping();
  }

  // Waits neither for a socket that slept, which may look open for minutes, nor for a retry made on the old network.
  private wake(): void {
    if (!this.attempts && Date.now() - this.heardAt < QUIET_MS + 2 * TICK_MS) this.ping();
    else this.connect();
  }
}
