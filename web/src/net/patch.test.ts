import { expect, test } from "vitest";
import { patched } from "./patch";
import type { Patch, State } from "./wire";

test("a patch adds, removes and replaces in objects and lists, and leaves the old state alone", () => {
  const old = { rev: 1, locked: true, can: ["a", "b", "c"], players: [{ name: "Ana" }, { name: "Bo" }] };
  const before = JSON.stringify(old);
  const ops: Patch["ops"] = [
    { op: "remove", path: "/locked" },
    { op: "remove", path: "/can/0" },
    { op: "add", path: "/can/1", value: "x" },
    { op: "add", path: "/can/3", value: "y" },
    { op: "replace", path: "/can/0", value: "z" },
    { op: "add", path: "/players/1/out", value: false },
  ];
  const next = patched(old as unknown as State, { type: "patch", rev: 2, ops });
  expect(next).toStrictEqual({
    rev: 2,
    can: ["z", "x", "c", "y"],
    players: [{ name: "Ana" }, { name: "Bo", out: false }],
  });
  expect(next.players[0]).toBe(old.players[0]);
  expect(JSON.stringify(old)).toBe(before);
});
