import { bearer } from "./api";
import type { Line } from "./connection";

interface Batch {
  messages: unknown[];
  close?: number;
}

const BROKEN = 1006;
/** The server takes at most 256 messages in a request. */
const MAX_LINES = 50;

/**
 * Stands in for a WebSocket where those are blocked. One request at a time carries messages up, and another waits for
 * messages to come down. Any failure closes it, as it would a socket.
 */
export class Channel implements Line {
  readyState: number = WebSocket.OPEN;
  onopen: Line["onopen"] = null;
  onmessage: Line["onmessage"] = null;
  onclose: Line["onclose"] = null;
  private readonly url: string;
  private readonly queue: string[] = [];
  private readonly hangUp = new AbortController();
  private id?: string;
  private sent = 0;
  private sending = true;

  constructor(socketUrl: string, token?: string) {
    this.url = socketUrl.replace("ws", "http").replace(/socket$/, "channel");
    queueMicrotask(() => this.open(token));
  }

  send(message: string): void {
    this.queue.push(message);
    void this.flush();
  }

  close(code = BROKEN): void {
    if (this.readyState !== WebSocket.OPEN) return;
    this.readyState = WebSocket.CLOSED;
    this.hangUp.abort();
    this.onclose?.(new CloseEvent("close", { code }));
  }

  // The hello goes with the request that opens the channel.
  private async open(token?: string): Promise<void> {
    this.onopen?.(new Event("open"));
    this.id = (await this.post<{ channel: string }>("", token, this.nextBody()))?.channel;
    this.sending = false;
    void this.flush();
    for (let n = 1; this.readyState === WebSocket.OPEN; n++) {
      const batch = await this.post<Batch>(`/receive?n=${n}`, this.id);
      for (const message of batch?.messages ?? []) {
        this.onmessage?.(new MessageEvent("message", { data: JSON.stringify(message) }));
      }
      if (batch?.close) this.close(batch.close);
    }
  }

  private async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    while (this.queue.length && this.readyState === WebSocket.OPEN) {
      const body = this.nextBody();
      await this.post(`/send?n=${this.sent}`, this.id, body);
    }
    this.sending = false;
  }

  private nextBody(): string {
    this.sent++;
    return this.queue.splice(0, MAX_LINES).join("\n");
  }

  // It has no time limit, because the connection's pings notice silence.
  private async post<T>(path: string, secret?: string, body?: string): Promise<T | undefined> {
    const headers = bearer(secret);
    try {
      const response = await fetch(this.url + path, { method: "POST", headers, body, signal: this.hangUp.signal });
      if (response.ok) return (await response.json()) as T;
    } catch {
      // Closed below.
    }
    this.close();
  }
}
