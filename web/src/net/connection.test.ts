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
const listener = { opened: vi.fn(), received: vi.fn(), lost: vi.fn(), stopped: vi.fn() };

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  sockets = [];
  page = new EventTarget();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  connection = new Connection("ws://example.com", listener);
  sockets[0].open();
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

test("a quiet socket that answers is kept", () => {
  vi.advanceTimersByTime(600_000);
  expect(sockets).toHaveLength(1);
  expect(listener.lost).not.toHaveBeenCalled();
});

test.each([20, 500, 3000, 3520, 3999])("a socket that goes silent after %d ms is given up within 10 seconds", (ms) => {
  vi.advanceTimersByTime(ms);
  sockets[0].answers = false;
  vi.advanceTimersByTime(10_000);
  expect(listener.lost).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(2);
});

test("attempts go on at most 3 seconds apart, and their failures are counted", () => {
  for (let failures = 0; failures < 20; failures++) {
    sockets[failures].close();
    expect(listener.lost).toHaveBeenLastCalledWith(failures);
    expect(connection.send({ type: "ping" })).toBe(false);
    vi.advanceTimersByTime(3000);
    expect(sockets).toHaveLength(failures + 2);
  }
});

test("an attempt that hangs is given up", () => {
  sockets[0].close();
  vi.advanceTimersByTime(7000);
  expect(sockets).toHaveLength(3);
});

test.each(["online", "pageshow", "visibilitychange"])(
  "%s replaces a socket that slept, and keeps a live one",
  (name) => {
    page.dispatchEvent(new Event(name));
    expect(sockets).toHaveLength(1);
    vi.setSystemTime(Date.now() + 60_000);
    page.dispatchEvent(new Event(name));
    expect(sockets.map((socket) => socket.readyState)).toEqual([3, 0]);
  },
);

test("coming online replaces an attempt that began without a network", () => {
  sockets[0].close();
  vi.advanceTimersByTime(1000);
  page.dispatchEvent(new Event("online"));
  expect(sockets.map((socket) => socket.readyState)).toEqual([3, 3, 0]);
});

test("a socket that the server stops is never reopened", () => {
  sockets[0].close(CLOSE_STOP);
  page.dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(60_000);
  expect(listener.stopped).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});
