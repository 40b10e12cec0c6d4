import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";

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

// Vite wraps each import() in 0.7 KB that preloads its CSS, and this page has just one stylesheet.
const plainImports: Plugin = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null),
};

function chunkName({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const language = /\/i18n\/(\w+)\//.exec(facadeModuleId ?? "")?.[1];
  return language ? `assets/[name]-${language}.js` : "assets/[name].js";
}

export default defineConfig({
  // Relative, so that the page works under any sub-path.
  base: "./",
  plugins: [licences(), plainImports],
  build: {
    target: ["es2022", "safari15.4"],
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      preserveEntrySignatures: false,
      // Stable names keep the committed build's diffs small; ETags keep it fresh.
      output: {
        entryFileNames: "assets/app.js",
        chunkFileNames: chunkName,
        assetFileNames: "assets/[name][extname]",
      },
    },
  },
  server: { host: true, proxy: { "/api": { target: "http://127.0.0.1:8081", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
