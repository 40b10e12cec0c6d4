import { readFileSync } from "node:fs";
import { parse } from "postcss";
import type { Plugin } from "vite";

const STYLES = "assets/style.css";

function earlyJoin(): string {
  const source = readFileSync(new URL("../src/room/earlyJoin.html", import.meta.url), "utf8");
  return source
    .replace(/<!--.*-->|^ *\/\/.*/gm, "")
    .replace(/(?<=[>;{}])\n\s*|\n\s*(?=<)/g, "")
    .replace(/\s+/g, " ");
}

/** The rules of css whose classes are all in html. A font would compete with the script, and is left out. */
function stylesFor(html: string, css: string): string {
  const classes = [...html.matchAll(/class="(.*?)"/g)].flatMap(([, names = ""]) => names.split(" "));
  const applies = (selector: string): boolean =>
    (selector.replace(/:not\(.*?\)/g, "").match(/(?<=\.)[a-z][\w-]*|\[data-/g) ?? []).every((name) =>
      classes.includes(name),
    );
  const sheet = parse(css);
  sheet.walkRules((rule) => {
    rule.selectors = rule.selectors.filter(applies);
    if (!rule.selector) rule.remove();
  });
  sheet.walkDecls("--loaded", (mark) => void mark.remove());
  const animations: string[] = [];
  sheet.walkDecls("animation", ({ value }) => void animations.push(...value.split(" ")));
  sheet.walkAtRules((rule) => {
    const unused = rule.name === "keyframes" && !animations.includes(rule.params);
    if (unused || rule.name === "font-face" || !rule.nodes?.length) rule.remove();
  });
  return sheet.toString();
}

/** Lets the HTML be painted alone: its own styles are inline, and the link to all of them comes after it. */
export const firstPaint: Plugin = {
  name: "first-paint",
  apply: "build",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: "join.html", source: earlyJoin() });
  },
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle }): string {
      const styles = bundle?.[STYLES];
      const link = /<link rel="stylesheet".*>/.exec(html)?.[0];
      if (styles?.type !== "asset" || !link) throw new Error(`The page has no ${STYLES}.`);
      const inline = `<style>${stylesFor(html + earlyJoin(), `${styles.source}`).trim()}</style>`;
      // Safari holds the page's module back for the styles only if a plain script follows them.
      return html.replace(link, () => inline).replace("</body>", `${link}<script src="./start.js"></script></body>`);
    },
  },
};
