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

test("attempts go on at most 3 seconds apart, and refused sockets are counted", async () => {
  for (let refusals = 0; refusals < 20; refusals++) {
    sockets[refusals].close();
    expect(listener.lost).toHaveBeenLastCalledWith(refusals);
    expect(connection.send({ type: "ping" })).toBe(false);
    await vi.advanceTimersByTimeAsync(3000);
    expect(sockets).toHaveLength(refusals + 2);
  }
});

test("no socket is opened until the server answers over HTTP, and then one is within 3 seconds", async () => {
  serverUp = false;
  sockets[0].close();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(sockets).toHaveLength(1);
  serverUp = true;
  await vi.advanceTimersByTimeAsync(3000);
  expect(sockets).toHaveLength(2);
  expect(listener.lost).toHaveBeenLastCalledWith(0);
});

test("an attempt that hangs is given up, and is not counted as refused", async () => {
  sockets[0].close();
  await vi.advanceTimersByTimeAsync(7000);
  expect(sockets).toHaveLength(3);
  expect(listener.lost).toHaveBeenLastCalledWith(0);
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
