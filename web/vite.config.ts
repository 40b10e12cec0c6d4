import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { MAIN, retriedImports } from "./build/chunks.ts";
import { firstPaint } from "./build/firstPaint.ts";
import { messages } from "./build/messages.ts";
import { copiedIcons, plainExports, separateTables } from "./build/smaller.ts";
import { startScript } from "./build/start.ts";

const BUNDLED = ["preact", "@preact/signals", "@preact/signals-core", "lucide", "@fontsource/lilita-one"];

function licences(): Plugin {
  const notice = (name: string): string =>
    `${name}\n\n${readFileSync(new URL(`../node_modules/${name}/LICENSE`, import.meta.url), "utf8")}`;
  return {
    name: "licences",
    generateBundle(): void {
      this.emitFile({ type: "asset", fileName: "licenses.txt", source: BUNDLED.map(notice).join("\n\n") });
    },
  };
}

// Chromium has dvh from version 108. tokens.css sets --dvh to 1vh where it is missing.
const screenHeight = {
  postcssPlugin: "screen-height",
  Declaration(declaration: { prop: string; value: string }): void {
    if (declaration.prop === "--dvh") return;
    declaration.value = declaration.value.replace(/(-?[\d.]+)dvh\b/g, "calc($1 * var(--dvh))");
  },
};

export default defineConfig({
  // Relative, so that the page works under any sub-path.
  base: "./",
  plugins: [licences(), messages, retriedImports, separateTables, copiedIcons, plainExports, startScript, firstPaint],
  // Calls of h are smaller than those of the automatic JSX runtime.
  oxc: {
    jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
    jsxInject: `import { h as _h, Fragment as _Fragment } from "preact"`,
  },
  css: { postcss: { plugins: [screenHeight] } },
  build: {
    target: "es2021",
    cssTarget: ["chrome87", "safari15.4", "firefox98"],
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      preserveEntrySignatures: false,
      optimization: { inlineConst: { mode: "all" } },
      // Stable names keep the committed build's diffs small; ETags keep it fresh.
      output: {
        entryFileNames: MAIN,
        // The minifier replaces a const by its value, but not a var.
        topLevelVar: false,
        chunkFileNames: "assets/[name].js",
        assetFileNames: "assets/[name][extname]",
      },
    },
  },
  server: { host: true, proxy: { "/api": { target: "http://127.0.0.1:8081", ws: true } } },
  test: { css: true, include: ["{src,build}/**/*.test.ts"], setupFiles: "build/unitSetup.ts" },
});
