import { expect, test, vi } from "vitest";

vi.stubGlobal("location", { pathname: "/games/%E0%A4%A" });
vi.stubGlobal("history", {});
vi.stubGlobal("addEventListener", vi.fn());
const { parseCode, route } = await import("./router");

test.each([
  "KPTW",
  "kptw",
  " k p\tt w\n",
  "ＫＰＴＷ",
  "https://example.com/games/kptw",
  "example.com/KPTW/",
  "https://example.com/KPTW/ ",
  "https://example.com/KPTW?from=chat",
  "https://example.com/KPTW#top",
  "https://example.com/KPTW.",
  "(https://example.com/KPTW),",
  "KPTW。",
  "“KPTW”",
])("%j is the code KPTW", (typed) => {
  expect(parseCode(typed)).toBe("KPTW");
});

test.each(["", "KPT", "KPTWXKPT", "screen", "KP7W", "KPTÉ", "https://example.com/", "how-to-play"])(
  "%j is no code",
  (typed) => {
    expect(parseCode(typed)).toBeUndefined();
  },
);

test("a longer code is read too", () => {
  expect(parseCode("https://example.com/kptwxbc.")).toBe("KPTWXBC");
});

test("a badly escaped address is still a route", () => {
  expect(route.value).toBe("%E0%A4%A");
});
