import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { retriedImports } from "./build/chunks.ts";
import { messages } from "./build/messages.ts";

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

export default defineConfig({
  // Relative, so that the page works under any sub-path.
  base: "./",
  plugins: [licences(), messages, retriedImports],
  build: {
    target: ["chrome87", "safari15.4", "firefox98"],
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      preserveEntrySignatures: false,
      // Stable names keep the committed build's diffs small; ETags keep it fresh.
      output: {
        entryFileNames: "assets/app.js",
        chunkFileNames: "assets/[name].js",
        assetFileNames: "assets/[name][extname]",
      },
    },
  },
  server: { host: true, proxy: { "/api": { target: "http://127.0.0.1:8081", ws: true } } },
  test: { include: ["src/**/*.test.ts"], setupFiles: "build/unitSetup.ts" },
});
