import { beforeEach, expect, test, vi } from "vitest";
import { emptyOutbox, enqueue, openOutbox, settle, unanswered } from "./outbox";

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal("window", {
    sessionStorage: {
      getItem: stored.get.bind(stored),
      setItem: stored.set.bind(stored),
      removeItem: stored.delete.bind(stored),
    },
  });
  openOutbox("KPTW");
});

test("actions wait in order, each under an id of its own, until they are answered", () => {
  const answered = vi.fn();
  const [first, second] = [enqueue({ type: "next" }, answered), enqueue({ type: "next" }, vi.fn())];
  expect(first.id).not.toBe(second.id);
  expect(unanswered.value).toEqual([first, second]);
  expect([settle(first.id), settle(first.id)]).toEqual([true, false]);
  expect(answered.mock.calls).toEqual([[undefined]]);
  expect(unanswered.value).toEqual([second]);
});

test("a refusal reaches the sender", () => {
  const answered = vi.fn();
  const refused = { type: "error", code: "stale", reason: "too_late", message: "" } as const;
  settle(enqueue({ type: "next" }, answered).id, refused);
  expect(answered).toHaveBeenCalledWith(refused);
});

test("an action outlives its page, in its own room only", () => {
  const action = enqueue({ type: "bet", side: "left" }, vi.fn());
  openOutbox("BCDF");
  expect(unanswered.value).toEqual([]);
  openOutbox("KPTW");
  expect(unanswered.value).toEqual([action]);
  expect(settle(action.id)).toBe(false);
});

test("an emptied outbox stays empty", () => {
  enqueue({ type: "next" }, vi.fn());
  emptyOutbox();
  openOutbox("KPTW");
  expect(unanswered.value).toEqual([]);
});
