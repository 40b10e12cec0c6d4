import type { Plugin, Rolldown } from "vite";

/** A chunk's file, and the files that it imports, directly or not. */
function filesOf(bundle: Rolldown.OutputBundle, file: string): Set<string> {
  const files = new Set([file]);
  for (const name of files) for (const next of (bundle[name] as Rolldown.OutputChunk).imports) files.add(next);
  return files;
}

/** Turns every import() into a call of loadChunk in src/net/chunks.ts, which retries. */
export const retriedImports: Plugin = {
  name: "retried-imports",
  enforce: "pre",
  // Vite's own wrapper is 0.7 KB that preloads a chunk's CSS, and this page has just one stylesheet.
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null),
  generateBundle: {
    order: "post",
    handler(_, bundle): void {
      const loadedAtStart = filesOf(bundle, "assets/app.js");
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== "chunk") continue;
        chunk.code = chunk.code.replace(/\bimport\(["`]\.\/([\w.-]+)["`]\)/g, (call, file) => {
          const needed = [...filesOf(bundle, `assets/${file}`)].filter((name) => !loadedAtStart.has(name));
          const names = needed.map((name) => JSON.stringify(name.replace(/^assets\/|\.js$/g, "")));
          return names.length ? `loadChunk(${names})` : call;
        });
      }
    },
  },
};
