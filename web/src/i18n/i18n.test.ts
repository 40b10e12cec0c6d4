import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { DECK_PROBLEMS, LANGUAGES, NOTE_KINDS, REASONS } from "../net/wire";
import type { Language, Part } from "./i18n";

type Message = string | Record<string, string>;

const files = import.meta.glob<Record<string, Message>>("./*/*.json", { import: "default", eager: true });
const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!../**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const [catalogue = ""] = Object.values(
  import.meta.glob<string>("../../../internal/refusal/catalogue.go", { query: "?raw", import: "default", eager: true }),
);

const PARTS = Object.keys(files).flatMap((path) => /^\.\/en\/(.+)\.json$/.exec(path)?.[1] ?? []) as Part[];
const TRANSLATED = LANGUAGES.filter((tag) => tag !== "en");
const englishRefusals = Object.fromEntries(
  [...catalogue.matchAll(/define\([^,]+, "(\w+)", "(.*)"\)/g)].map(([, reason, text]) => [reason, text]),
);
/** What the server words in English, and so only the other languages hold. */
const SERVER_MESSAGES: Partial<Record<Part, Record<string, Message>>> = {
  refusals: Object.fromEntries(REASONS.map((reason) => [`refusal.${reason}`, englishRefusals[reason]])),
  columns: Object.fromEntries(
    [...NOTE_KINDS.map((kind) => `note.${kind}`), ...DECK_PROBLEMS.map((kind) => `problem.${kind}`)].map((key) => [
      key,
      "",
    ]),
  ),
};

function messagesOf(tag: Language, part: Part): Record<string, Message> {
  return files[`./${tag}/${part}.json`] ?? {};
}

function formsOf(message: Message): Record<string, string> {
  return typeof message === "string" ? { other: message } : message;
}

function placeholders(text = ""): string[] {
  return [...new Set(text.match(/\{[^{}]*\}|[{}]/g))].sort();
}

describe("the message files", () => {
  const englishKeys = PARTS.flatMap((part) => Object.keys(messagesOf("en", part)));

  test("are one for each language and part", () => {
    const wanted = LANGUAGES.flatMap((tag) => PARTS.map((part) => `./${tag}/${part}.json`));
    expect(Object.keys(files).sort()).toEqual(wanted.sort());
  });

  test("hold no key in two parts", () => {
    expect(englishKeys.filter((key, i) => englishKeys.indexOf(key) !== i)).toEqual([]);
  });

  test("are compared with every refusal of the server", () => {
    expect(Object.keys(englishRefusals).sort()).toEqual([...REASONS].sort());
  });

  test("hold no key that the page does not use", () => {
    const code = Object.values(sources).join("\n");
    const literals = new Set([...code.matchAll(/"([\w.]+)"/g)].map(([, text]) => text));
    const templates = [...code.matchAll(/`([\w.]+\.)\$\{[^`]*?\}([\w.]*)`/g)];
    // A template covers only values that the source names, or `mode.${mode}` would excuse any "mode.…".
    const isValue = (text: string): boolean => /^\d+$/.test(text) || (!text.includes(".") && literals.has(text));
    const inTemplate = (key: string): boolean =>
      templates.some(
        ([, start, end]) =>
          key.startsWith(start) && key.endsWith(end) && isValue(key.slice(start.length, key.length - end.length)),
      );
    // The build writes that one into index.html.
    expect(englishKeys.filter((key) => !literals.has(key) && !inTemplate(key))).toEqual(["tooOld"]);
  });

  describe.each(LANGUAGES.flatMap((tag) => PARTS.map((part) => [tag, part] as const)))("%s/%s.json", (tag, part) => {
    const messages = messagesOf(tag, part);
    const english = { ...messagesOf("en", part), ...(tag !== "en" && SERVER_MESSAGES[part]) };

    test("has no missing or surplus message", () => {
      expect({
        missing: Object.keys(english).filter((key) => !(key in messages)),
        surplus: Object.keys(messages).filter((key) => !(key in english)),
      }).toEqual({ missing: [], surplus: [] });
    });

    test("has the placeholders of the English", () => {
      for (const [key, message] of Object.entries(messages)) {
        const wanted = placeholders(formsOf(english[key] ?? "").other);
        for (const [category, text] of Object.entries(formsOf(message))) {
          // A form such as "one" may put its number into words.
          const needed = (name: string): boolean => category === "other" || name !== "{count}";
          expect.soft(placeholders(text).filter(needed), `${key} (${category})`).toEqual(wanted.filter(needed));
        }
      }
    });

    test("has no blank text, and well-formed plurals only where there is a count", () => {
      const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
      for (const [key, message] of Object.entries(messages)) {
        const forms = formsOf(message);
        expect.soft(Object.keys(forms), key).toContain("other");
        expect.soft(pluralCategories, key).toEqual(expect.arrayContaining(Object.keys(forms)));
        for (const text of Object.values(forms)) expect.soft(text, key).toMatch(/\S/);
        if (typeof message !== "string" && typeof english[key] === "string") {
          expect.soft(english[key], `${key} is a plural`).toContain("{count}");
        }
      }
    });
  });
});

describe("the page", () => {
  const root = { lang: "" };

  /** Starts the module afresh, as a reload does. Storage stays. */
  async function openPage(...languages: string[]): Promise<typeof import("./i18n")> {
    vi.resetModules();
    vi.stubGlobal("navigator", { languages });
    const page = await import("./i18n");
    await page.loadLanguage(page.preferredLanguage());
    return page;
  }

  beforeEach(() => {
    const stored = new Map<string, string>();
    vi.stubGlobal("document", { documentElement: root });
    vi.stubGlobal("window", { localStorage: { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) } });
  });

  afterEach(() => vi.unstubAllGlobals());

  test.each([
    [["de"], "de"],
    [["pt-PT", "en"], "pt"],
    [["ES-419"], "es"],
    [["tlh", "fr-BE", "en"], "fr"],
    [["en-GB", "ja"], "en"],
    [["tlh", "la"], "en"],
    [[], "en"],
  ])("for a browser that asks for %j is in %s", async (asked, wanted) => {
    const { language } = await openPage(...asked);
    expect([language.value, root.lang]).toEqual([wanted, wanted]);
  });

  test("keeps a chosen language over the browser's, after a reload too", async () => {
    const page = await openPage("de");
    await page.chooseLanguage("ja");
    expect([page.t("close"), root.lang]).toEqual(["閉じる", "ja"]);
    expect((await openPage("de")).language.value).toBe("ja");
  });

  test("ends in the language chosen last, whichever file arrives last", async () => {
    const page = await openPage("en");
    const serve = fetch;
    let deliverGerman = (): void => {};
    const german = new Promise<void>((resolve) => {
      deliverGerman = resolve;
    });
    vi.stubGlobal("fetch", (url: string) => (url.endsWith("-de.json") ? german.then(() => serve(url)) : serve(url)));
    const slow = page.chooseLanguage("de");
    await page.chooseLanguage("ja");
    deliverGerman();
    await slow;
    expect([page.t("close"), root.lang]).toEqual(["閉じる", "ja"]);
  });

  test.each(['"tlh"', "{broken"])("ignores a stored language of %s", async (stored) => {
    window.localStorage.setItem("wavelength.language", stored);
    expect((await openPage("fr")).language.value).toBe("fr");
  });

  test("loads a part on demand, and carries it into the next language", async () => {
    const { t, loadMessages, chooseLanguage } = await openPage("en");
    expect(t("over.rematch")).toBe("over.rematch");
    await loadMessages(["results"]);
    expect([t("close"), t("over.rematch")]).toEqual(["Close", "Rematch"]);
    await chooseLanguage("es");
    expect([t("close"), t("over.rematch")]).toEqual(["Cerrar", "Revancha"]);
  });

  test.each([
    ["en", 0, "0 cards left"],
    ["en", 1, "1 card left"],
    ["es", 1, "Queda 1 carta"],
    ["es", 2, "Quedan 2 cartas"],
    ["fr", 0, "Encore 0 carte"],
    ["de", 0, "Noch 0 Karten"],
    ["de", 1200, "Noch 1.200 Karten"],
    ["pt", 1, "Resta 1 carta"],
    // A million is "many", which no message spells out.
    ["pt", 1_000_000, "Restam 1.000.000 cartas"],
    ["ja", 1, "残り1枚"],
  ])("in %s counts %d as “%s”", async (tag, count, wanted) => {
    expect((await openPage(tag)).t("cardsLeft", { count })).toBe(wanted);
  });

  test.each([
    ["en", 1, "Ana"],
    ["en", 2, "Ana and Bo"],
    ["en", 3, "Ana, Bo, and Cy"],
    ["en", 4, "Ana, Bo, and 2 others"],
    ["es", 5, "Ana, Bo y 3 más"],
    ["fr", 5, "Ana, Bo et 3 autres"],
    ["de", 5, "Ana, Bo und 3 weitere"],
    ["pt", 5, "Ana, Bo e mais 3"],
    ["ja", 5, "Ana、Bo、ほか3人"],
  ])("in %s lists %d names as “%s”", async (tag, count, wanted) => {
    expect((await openPage(tag)).listOf(["Ana", "Bo", "Cy", "Di", "Ed"].slice(0, count))).toBe(wanted);
  });

  test("keeps a name as text, and isolates one that runs right to left", async () => {
    const { t } = await openPage("en");
    expect(t("iAm", { name: "{name} $&" })).toBe("I’m {name} $&");
    expect(t("iAm", { name: "ليلى" })).toBe("I’m \u2068ليلى\u2069");
  });

  test.each(TRANSLATED)("translates a refusal into %s, and stops on a return to English", async (tag) => {
    const { explain, chooseLanguage, loadRefusals } = await openPage(tag);
    await loadRefusals();
    const refusal = { code: "bad_request", reason: "too_long", message: "The server's words.", limit: 24 };
    expect(explain(refusal)).toBe(String(messagesOf(tag, "refusals")["refusal.too_long"]).replace("{limit}", "24"));
    expect(explain({ ...refusal, reason: "from_a_newer_server" })).toBe(refusal.message);
    await chooseLanguage("en");
    expect(explain(refusal)).toBe(refusal.message);
  });
});
