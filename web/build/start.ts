import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Copies src/start.js without its comments. The bundler would rewrite it in syntax that old browsers lack. */
export const startScript: Plugin = {
  name: "start-script",
  apply: "build",
  generateBundle(): void {
    const code = readFileSync(new URL("../src/start.js", import.meta.url), "utf8");
    this.emitFile({ type: "asset", fileName: "start.js", source: code.replace(/^ *(\/\/.*)?|\n/gm, "") });
  },
};
