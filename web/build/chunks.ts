import { basename } from "node:path";
import type { Plugin, Rolldown } from "vite";

export const MAIN = "assets/app.js";

export function chunksOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === "chunk");
}

/** A chunk's file, and the files that it imports, directly or not. */
function filesOf(bundle: Rolldown.OutputBundle, file: string): Set<string> {
  const files = new Set([file]);
  for (const name of files) for (const next of (bundle[name] as Rolldown.OutputChunk).imports) files.add(next);
  return files;
}

/** Turns every import() into a call of loadChunk in src/net/chunks.ts, which retries. */
export const retriedImports: Plugin = {
  name: "retried-imports",
  apply: "build",
  // Vite wraps each import() in code that preloads the chunk's CSS. This page has just one stylesheet.
  configResolved(config): void {
    const plugins = config.plugins as Plugin[];
    const wrapper = plugins.findIndex(({ name }) => name === "native:import-analysis-build");
    if (wrapper < 0) throw new Error("Vite has renamed the plugin that wraps import().");
    plugins.splice(wrapper, 1);
  },
  generateBundle: {
    order: "post",
    handler(_, bundle): void {
      const loadedAtStart = filesOf(bundle, MAIN);
      for (const chunk of chunksOf(bundle)) {
        chunk.code = chunk.code.replace(/\bimport\(["`]\.\/([\w.-]+)\.js["`]\)/g, "loadChunk(`$1`)");
        const [, ...needed] = [...filesOf(bundle, chunk.fileName)].filter((name) => !loadedAtStart.has(name));
        if (needed.length)
          chunk.code = `//needs ${needed.map((name) => basename(name, ".js")).join(" ")}\n${chunk.code}`;
      }
    },
  },
};
