import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";
import { CLOSE_STOP } from "./wire";

class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  answers = true;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    sockets.push(this);
  }
  open(): void {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }
  send(): void {
    if (this.answers) setTimeout(() => this.onmessage?.({ data: '{"type":"pong"}' }), 20);
  }
  close(code = 1006): void {
    this.readyState = 3;
    this.onclose?.({ code });
  }
}

class FakeChannel extends FakeSocket {}

vi.mock("./channel", () => ({ Channel: FakeChannel }));

let sockets: FakeSocket[];
let page: EventTarget;
let connection: Connection;
let serverUp: boolean;
const listener = {
  serverIsUp: vi.fn(async () => serverUp),
  opened: vi.fn(),
  received: vi.fn(),
  lost: vi.fn(),
  stopped: vi.fn(),
};

async function reconnected(): Promise<void> {
  await vi.advanceTimersByTimeAsync(3000);
  await vi.dynamicImportSettled();
}

async function fire(name: string): Promise<void> {
  page.dispatchEvent(new Event(name));
  await vi.advanceTimersByTimeAsync(0);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  sockets = [];
  serverUp = true;
  page = new EventTarget();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  connection = new Connection("ws://example.com", listener);
  sockets[0].open();
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

test("a quiet socket that answers is kept", async () => {
  await vi.advanceTimersByTimeAsync(600_000);
  expect(sockets).toHaveLength(1);
  expect(listener.lost).not.toHaveBeenCalled();
});

test.each([20, 500, 3000, 3520, 3999])(
  "a socket that goes silent after %d ms is given up within 10 seconds",
  async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    sockets[0].answers = false;
    await vi.advanceTimersByTimeAsync(10_000);
    expect(listener.lost).toHaveBeenCalledOnce();
    expect(sockets).toHaveLength(2);
  },
);

test("attempts go on at most 3 seconds apart, and try the other kind after one that carried nothing", async () => {
  for (let attempt = 0; attempt < 20; attempt++) {
    expect(sockets[attempt] instanceof FakeChannel).toBe(attempt % 2 === 1);
    sockets[attempt].close();
    expect(connection.send({ type: "ping" })).toBe(false);
    await reconnected();
    expect(sockets).toHaveLength(attempt + 2);
  }
});

test("plain HTTP is kept while it works, and given up after an outage", async () => {
  sockets[0].close();
  for (const latest of [1, 2]) {
    await reconnected();
    expect(sockets[latest]).toBeInstanceOf(FakeChannel);
    sockets[latest].open();
    await vi.advanceTimersByTimeAsync(100);
    sockets[latest].close();
  }
  serverUp = false;
  await reconnected();
  serverUp = true;
  await reconnected();
  expect(sockets[3]).not.toBeInstanceOf(FakeChannel);
});

test("no socket is opened until the server answers over HTTP, and then one is within 3 seconds", async () => {
  serverUp = false;
  sockets[0].close();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(sockets).toHaveLength(1);
  serverUp = true;
  await vi.advanceTimersByTimeAsync(3000);
  expect(sockets).toHaveLength(2);
});

test("a WebSocket that hangs is given up for plain HTTP", async () => {
  await vi.advanceTimersByTimeAsync(100);
  sockets[0].close();
  await vi.advanceTimersByTimeAsync(7000);
  await vi.dynamicImportSettled();
  expect(sockets.map((socket) => socket instanceof FakeChannel)).toEqual([false, false, true]);
});

test.each(["online", "pageshow", "visibilitychange"])(
  "%s replaces a socket that slept, and keeps a live one",
  async (name) => {
    await fire(name);
    expect(sockets).toHaveLength(1);
    vi.setSystemTime(Date.now() + 60_000);
    await fire(name);
    expect(sockets.map((socket) => socket.readyState)).toEqual([3, 0]);
  },
);

test("coming online replaces an attempt that began without a network", async () => {
  await vi.advanceTimersByTimeAsync(100);
  sockets[0].close();
  await vi.advanceTimersByTimeAsync(1000);
  await fire("online");
  expect(sockets.map((socket) => socket.readyState)).toEqual([3, 3, 0]);
});

test("a socket that the server stops is never reopened", async () => {
  sockets[0].close(CLOSE_STOP);
  await fire("online");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(listener.stopped).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});
