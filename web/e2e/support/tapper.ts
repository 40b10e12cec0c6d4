import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

const BETWEEN_TAPS_MS = 180;

/** Opens a screen afresh. */
export type Scene = () => Promise<unknown>;

/**
 * Runs in the page before its script. It names the controls, notes what each touch lands on, and holds back short
 * timers until `hurry`, so that a busy machine cannot stretch the time between two taps.
 */
function instrument(betweenTaps: number) {
  const held = new Map<unknown, () => void>();
  const { setTimeout: set, clearTimeout: clear, fetch: realFetch } = window;
  const CONTROL = "a, button, label, summary, .backdrop, [role=slider], input, textarea";

  // Controls that differ only in a player, a team, a number or a card count as one.
  const nameOf = (control: HTMLElement) => {
    if (control.matches(".backdrop, .sheet-head *")) return control.ariaLabel ?? "backdrop";
    // biome-ignore lint/performance/useDomNodeTextContent: it puts spaces between blocks
    const label = control.ariaLabel || control.innerText;
    const alike = control.closest(".option, .suggestions [aria-pressed], .reactions, .pad, .choice, .decks");
    const text = alike ? alike.querySelector("legend")?.textContent || alike.className : label;
    const words =
      text
        .replace(/\b(Ana|Bo|Cy|Dee|you|Coral|Teal|Cold|Hot|Dry|Wet|Llama\w*|[A-Z]{4}|\d+)\b/g, "")
        .match(/[\p{L}’]+/gu) ?? [];
    const phase = document.querySelector<HTMLElement>("[data-phase]")?.dataset.phase;
    // These lead somewhere else at each step of a game.
    const step = control.closest(".controls, .hand-over, button[aria-label=Menu]") && location.hash + phase;
    const place = control.closest("dialog")?.ariaLabel ?? step;
    return `${place ? `${place}: ` : ""}${words.slice(0, 3).join(" ") || "a player"}`.replace(
      /^(Ana|Bo|Cy|Dee|Llama\d+):/,
      "Named:",
    );
  };
  const controls = () => {
    const top = [...document.querySelectorAll("dialog")].at(-1) ?? document;
    const all = [...top.querySelectorAll<HTMLElement>(CONTROL)].filter((it) => it.checkVisibility());
    // A select opens the browser's own list, and a text field takes any number of taps.
    return all.filter((it) => !it.matches("input, textarea, .select, .off, .toasts *, [aria-readonly=true]"));
  };

  let loading = 0;
  const counted =
    (load: (...args: unknown[]) => Promise<unknown>) =>
    (...args: unknown[]) => {
      loading++;
      return load(...args).finally(() => loading--);
    };
  let loadChunk: unknown;
  Object.defineProperty(window, "loadChunk", { get: () => loadChunk, set: (load) => (loadChunk = counted(load)) });
  const fetchWhole = async (...args: Parameters<typeof fetch>) => {
    const response = await realFetch(...args);
    await response.clone().arrayBuffer();
    return response;
  };

  const hurry = () => {
    for (const [id, task] of [...held]) if (held.delete(id)) task();
  };
  let filled = 0;
  // An empty form would only be refused.
  const fillFields = () => {
    for (const field of document.querySelectorAll<HTMLInputElement>("input.field:placeholder-shown")) {
      field.value = `Llama${++filled}`;
      field.dispatchEvent(new Event("input"));
    }
  };
  /** Waits until nothing is loading or unanswered and the controls stay the same, and names them. */
  const still = async (eachFrame: () => unknown) => {
    let same = 0;
    let names: string[] = [];
    // Three frames, because an effect that loads something runs a frame after its render.
    while (same < 3) {
      const held = eachFrame();
      await new Promise(requestAnimationFrame);
      const now = controls().map(nameOf);
      const unanswered = Object.keys(sessionStorage).some((key) => key.includes("outbox"));
      const busy = held || loading || unanswered || document.querySelector("[aria-busy=true], .loading");
      same = !busy && now.length && `${now}` === `${names}` ? same + 1 : 0;
      names = now;
    }
    return names;
  };

  const touched: (HTMLElement | null)[] = [];
  document.addEventListener("pointerdown", ({ target }) => touched.push((target as Element).closest(CONTROL)), true);
  Object.assign(window, {
    setTimeout(task: () => void, ms = 0) {
      if (ms <= betweenTaps || ms >= 1000) return set(task, ms);
      const id = set(() => {});
      held.set(id, task);
      return id;
    },
    clearTimeout: (id: number) => held.delete(id) || clear(id),
    fetch: counted(fetchWhole),
    hurry,
    afterFirstTap: () => still(() => false),
    settle: () =>
      still(() => {
        hurry();
        fillFields();
        return document.querySelector(".shield");
      }),
    spotOf(name: string) {
      const control = controls().find((it) => nameOf(it) === name);
      control?.scrollIntoView({ block: "center" });
      const box = control?.getBoundingClientRect();
      const [x, y] = box ? [box.x + box.width / 2, control.matches(".backdrop") ? 10 : box.y + box.height / 2] : [0, 0];
      touched.length = 0;
      return control?.contains(document.elementFromPoint(x, y)) && control.ariaDisabled !== "true" && { x, y };
    },
    secondTap() {
      const [first, second] = touched;
      if (!first || touched.length !== 2) return "the taps did not both arrive";
      const repeated = second === first && first.closest("[data-repeats], [role=slider]");
      return second && !repeated ? `the second tap hit ${nameOf(second) || second.outerHTML}` : "";
    },
  });
}

/** Taps every control of a scene twice, and every control that those taps bring up. */
export class Tapper {
  /** For each control that was tapped, what went wrong, if anything. */
  readonly results = new Map<string, string>();

  private constructor(private readonly page: Page) {
    page.on("popup", (popup) => popup.close()).on("filechooser", () => {});
  }

  static async on(page: Page) {
    await page.addInitScript(instrument, BETWEEN_TAPS_MS);
    return new Tapper(page);
  }

  async explore(scene: Scene) {
    /** The taps that lead from the scene's start to each control. */
    const ways = new Map<string, string[]>();
    const untapped = (names: Iterable<string>) => [...names].filter((name) => !this.results.has(name));
    let start: string;
    /** Each opening is a new room, with an address of its own. */
    const open = async () => {
      await scene();
      const names = await this.settle();
      start = await this.step();
      return names;
    };
    let shown = await open();
    /** What is shown, unless the game has moved on: a later step is a scene of its own. */
    const look = async () => {
      const names = await this.settle();
      return (await this.step()) === start ? names : [];
    };
    for (const name of shown) ways.set(name, []);

    while (untapped(ways.keys()).length) {
      let [name] = untapped(shown).filter((it) => ways.has(it));
      if (!name) {
        [name] = untapped(ways.keys());
        // Starting afresh always leads there, but closing the sheet and going from here is quicker.
        await this.page.keyboard.press("Escape");
        const [first = name] = ways.get(name);
        const direct = ways.get(name).length < 2 && (await look()).includes(first);
        if (direct && first !== name) await this.tap(first);
        if (!direct || !(await look()).includes(name)) {
          await open();
          // A control that loaded late may need fewer taps than it seemed to.
          for (const earlier of ways.get(name)) if (!(await this.settle()).includes(name)) await this.tap(earlier);
          await this.settle();
        }
      }
      const { x, y } = await this.tap(name);
      // The worst moment for a second tap is when the first has had its whole effect.
      await this.page.evaluate("afterFirstTap()");
      await this.page.touchscreen.tap(x, y);
      this.results.set(name, await this.page.evaluate("secondTap()"));
      shown = await look();
      for (const next of shown) if (!ways.has(next)) ways.set(next, [...ways.get(name), name]);
    }
  }

  private step() {
    return this.page.evaluate(() => location.href + document.querySelector<HTMLElement>("[data-phase]")?.dataset.phase);
  }

  private settle() {
    return this.page.evaluate<string[]>("settle()");
  }

  private async tap(name: string) {
    let spot: { x: number; y: number };
    const find = async () => {
      spot = await this.page.evaluate(`spotOf(${JSON.stringify(name)})`);
      if (!spot) await this.settle();
      return spot;
    };
    await expect.poll(find, { message: `“${name}” can be tapped`, intervals: [20] }).toBeTruthy();
    await this.page.touchscreen.tap(spot.x, spot.y);
    return spot;
  }
}
