import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type { Phone } from "./phone";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const ENGLISH = new URL("../../src/i18n/en/", import.meta.url);
const KEYS = readdirSync(ENGLISH)
  .flatMap((file) => Object.keys(JSON.parse(readFileSync(new URL(file, ENGLISH), "utf8"))))
  .filter((key) => /[.A-Z]/.test(key));

export const TV = {
  reducedMotion: "reduce",
  viewport: { width: 1920, height: 1080 },
  isMobile: false,
  hasTouch: false,
} as const;

/** With SCREENSHOTS set to a folder, every inspected screen is also saved there, at these sizes. */
const SIZES = { phone: [360, 640], side: [740, 360], laptop: [1280, 720] };

async function violations(page: Page, runOnly?: string[]) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    runOnly,
    resultTypes: ["violations"],
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Lists what sticks out of the screen, or has its text cut off. */
function overflowing(page: Page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "html, body *:not(svg *, .confetti *, .chatter *, .dial-body *, .visually-hidden, .latest *, option)",
      ),
    ]
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const outside = box.left < -1 || box.right > document.documentElement.clientWidth + 1;
        const holdsText = element.matches("html, dialog, button, h1, h2, p, li, label, .score");
        return element.checkVisibility() && (outside || (holdsText && element.scrollWidth > element.clientWidth + 3));
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

function smallTargets(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("button, a, select, summary, textarea, label, input:not(label *)")]
      .filter((element) => element.checkVisibility() && Math.min(element.offsetWidth, element.offsetHeight) < 44)
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

function setTextSize(page: Page, size: string) {
  return page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
}

/** Holds the screen that a phone shows to the standards that every screen must meet. */
export async function inspect({ page }: Phone, name: string, { fits = false } = {}) {
  const size = page.viewportSize();
  const save = (suffix: string) =>
    process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.${suffix}.png` });
  await page.evaluate(() => document.fonts.ready);

  const text = await page.locator("body").innerText();
  expect
    .soft(
      KEYS.filter((key) => text.includes(key)),
      `${name}: messages that were not loaded`,
    )
    .toEqual([]);
  expect.soft(await smallTargets(page), `${name}: touch targets`).toEqual([]);
  if (fits) {
    const lowest = await page
      .locator(`.dial, .clue, .controls .main, .option, .hand-over .main`)
      .evaluateAll((all) => Math.max(...all.map((element) => element.getBoundingClientRect().bottom + scrollY)));
    expect.soft(lowest, `${name}: fits without scrolling`).toBeLessThanOrEqual(size.height);
  }
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // The schemes differ only in colour.
    const rules = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
    expect.soft(await violations(page, rules), `${name}: axe, ${colorScheme}`).toEqual([]);
    await save(colorScheme);
  }
  for (const [label, [width, height]] of Object.entries(process.env.SCREENSHOTS ? SIZES : {})) {
    if (width === size.width) continue;
    await page.setViewportSize({ width, height });
    await save(label);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  expect.soft(await overflowing(page), `${name}: 320 px`).toEqual([]);
  await setTextSize(page, "200%");
  expect.soft(await overflowing(page), `${name}: 320 px and 200% text`).toEqual([]);
  await save("large");
  await setTextSize(page, "");
  await page.setViewportSize(size);
}
