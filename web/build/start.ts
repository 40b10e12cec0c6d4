import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Adds src/start.js to the page without its comments. The bundler would rewrite it in syntax that old browsers lack. */
export const startScript: Plugin = {
  name: "start-script",
  apply: "build",
  transformIndexHtml: () => [{ tag: "script", attrs: { defer: true, src: "./start.js" }, injectTo: "head" }],
  generateBundle(): void {
    const code = readFileSync(new URL("../src/start.js", import.meta.url), "utf8");
    this.emitFile({ type: "asset", fileName: "start.js", source: code.replace(/^ *(\/\/.*)?|\n/gm, "") });
  },
};
