import { retryDelay } from "./retry";
import {
  type Ack,
  CLOSE_STOP,
  type Dial,
  type Incoming,
  type Patch,
  type Pong,
  type Reaction,
  type Refused,
  type State,
} from "./wire";

export type ServerMessage = State | Patch | Ack | Refused | Dial | Reaction | Pong;

/** What a WebSocket and its stand-in have in common. */
export interface Line {
  readonly readyState: number;
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(message: string): void;
  close(): void;
}

export interface Listener {
  /** Asks over HTTP whether the server is there. It must answer within timeoutMs. */
  serverIsUp(timeoutMs: number): Promise<boolean>;
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
  stopped(): void;
}

// Together with the tick, these notice a dead socket within 9 seconds.
const TICK_MS = 500;
const QUIET_MS = 3000;
const ANSWER_MS = 5000;
const WAKE_EVENTS = ["online", "offline", "pageshow", "visibilitychange"];

/** A WebSocket that reconnects by itself, and falls back to plain HTTP where WebSockets are blocked. */
export class Connection {
  private socket?: Line;
  private heardAt = 0;
  /** When the answer that is still due was asked for. */
  private askedAt?: number;
  private attempts = 0;
  /** Whether the latest socket has carried a message. */
  private worked = false;
  private plainHttp = false;
  private retry?: number;
  /** The latest question over HTTP. The answer to any other is ignored. */
  private question?: Promise<boolean>;
  private readonly ticker = setInterval(() => this.check(), TICK_MS);

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
    private readonly token?: string,
  ) {
    for (const name of WAKE_EVENTS) addEventListener(name, this.wake);
    this.connect();
  }

  send(message: Incoming): boolean {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }

  close(): void {
    for (const name of WAKE_EVENTS) removeEventListener(name, this.wake);
    clearInterval(this.ticker);
    this.abandon();
  }

  private connect(socket: Line = new WebSocket(this.url)): void {
    this.worked = false;
    this.socket = socket;
    this.heardAt = this.askedAt = Date.now();
    socket.onopen = () => {
      this.listener.opened();
      this.ping();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as ServerMessage;
      this.heardAt = Date.now();
      this.askedAt = undefined;
      this.worked = true;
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
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = this.question = undefined;
  }

  // Firefox delays each socket longer after every failed one, up to a minute. So none is opened until HTTP answers.
  async reconnect(): Promise<void> {
    this.abandon();
    const question = this.listener.serverIsUp(ANSWER_MS);
    this.question = question;
    const up = await question;
    const fallback = up && this.plainHttp && (await import("./channel"));
    if (this.question !== question) return;
    if (up) this.connect(fallback ? new fallback.Channel(this.url, this.token) : undefined);
    else this.reconnectSoon();
  }

  // After a socket that carried nothing, the other kind is tried. After an outage, a WebSocket is tried first.
  private reconnectSoon(): void {
    this.plainHttp = !!this.socket && this.plainHttp === this.worked;
    this.abandon();
    this.retry = setTimeout(() => this.reconnect(), retryDelay(this.attempts++));
    this.listener.lost();
  }

  private ping(): void {
    if (this.send({ type: "ping" })) this.askedAt ??= Date.now();
  }

  // Silence alone does not mean that the socket is dead: a hidden tab's ticks can be a minute apart.
  private check(): void {
    if (!this.socket) return;
    if (this.askedAt !== undefined && Math.abs(Date.now() - this.askedAt) > ANSWER_MS) this.reconnectSoon();
    else if (this.askedAt === undefined && Math.abs(Date.now() - this.heardAt) > QUIET_MS) this.ping();
  }

  // A socket that slept may look open for minutes, and an attempt on the old network may hang. Neither is waited for.
  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.socket && !this.attempts && Date.now() - this.heardAt < QUIET_MS + 2 * TICK_MS) this.ping();
    else void this.reconnect();
  };
}
