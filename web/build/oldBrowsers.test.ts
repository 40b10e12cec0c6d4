import { expect, test } from "vitest";

// The build rewrites newer syntax and dvh, and tsconfig.json refuses newer methods. This finds what neither can.
const NEWER_STYLES = {
  ":has() (Chromium 105)": /:has\(/,
  ":is() and :where() (Chromium 88)": /:(is|where)\(/,
  "a list in :not() (Chromium 88)": /:not\([^()]*,/,
  ":nth-child(… of …) (Chromium 111)": /:nth-[\w-]+\([^()]* of /,
  "container queries (Safari 16)": /\dcq(w|h|i|b|min|max)\b|@container/,
  "svh, lvh, dvw and lh (Chromium 108)": /\d([sl]v[hw]|dvw|r?lh)\b/,
  "translate, rotate or scale as a property (Chromium 104)": /(^|[\s{;])(translate|rotate|scale):/,
  "the aspect-ratio property (Chromium 88)": /(^|[\s{;])aspect-ratio:/,
  "overflow: clip (Safari 16)": /overflow(-[xy])?: clip/,
  "newer colours (Chromium 111)": /\b(color-mix|oklch|oklab|light-dark)\(/,
  "newer maths (Chromium 111)": /\b(sin|cos|round|mod|pow|sqrt|abs)\(/,
  "subgrid, @layer, @property and @starting-style": /subgrid|@(layer|property|starting-style)/,
  "alternative text in content (Safari 17.4)": /content: "[^"]*" \//,
};

const NEWER_SCRIPT = {
  "roundRect (Safari 16)": /\.roundRect\(/,
  "structuredClone (Chromium 98)": /\bstructuredClone\(/,
  "inert and popover (Chromium 102)": /\b(inert|popover)[= ]/,
  "a signal in addEventListener (Chromium 90)": /addEventListener\(.*\bsignal\b/,
  "AbortSignal's own functions (Safari 16)": /AbortSignal\./,
  "lookbehind in a regular expression (Safari 16.4)": /\(\?<[=!]/,
  "Intl.Segmenter (Firefox 125)": /Intl\.Segmenter/,
  "requestSubmit and OffscreenCanvas (Safari 16.4)": /requestSubmit|OffscreenCanvas/,
  "randomUUID (not on plain http)": /randomUUID\(/,
  "random 64-bit numbers (not in Chromium 87)": /Big(Ui|I)nt64Array/,
  "newer selectors": /:(has|is|where)\(/,
  "container units and dvh in an inline style": /\d(cqw|dvh)\b/,
};

const styles = import.meta.glob<string>("../src/**/*.css", { query: "?raw", import: "default", eager: true });
const scripts = import.meta.glob<string>(["../src/**/*.{ts,tsx}", "!../src/**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

function uses(files: Record<string, string>, features: Record<string, RegExp>): string[] {
  return Object.entries(files).flatMap(([path, source]) => {
    expect(source, path).not.toBe("");
    // An @supports block is an extra for the browsers that have it. Formatted, it ends at its own indent.
    const code = source.replace(/\/\*.*?\*\/|^ *\/\/[^\n]*|^( *)@supports.*?^\1\}/gms, "");
    return Object.entries(features).flatMap(([name, pattern]) => (pattern.test(code) ? `${path}: ${name}` : []));
  });
}

test("the styles use nothing that Chromium 87 or Safari 15.4 lacks", () => {
  expect(uses(styles, NEWER_STYLES)).toEqual([]);
});

test("the script uses nothing that Chromium 87 or Safari 15.4 lacks", () => {
  expect(uses(scripts, NEWER_SCRIPT)).toEqual([]);
});

test("a newer feature is found, unless it is inside @supports", () => {
  const rule = "a {\n    rotate: 1deg;\n  }";
  expect(uses({ "a.css": `@supports (rotate: 0) {\n  ${rule}\n}\n` }, NEWER_STYLES)).toEqual([]);
  expect(uses({ "a.css": `@supports (rotate: 0) {\n}\n${rule}\n` }, NEWER_STYLES)).toHaveLength(1);
});
