// Steps that make a first game's script smaller than the bundler and its minifier do.
import { readFileSync } from "node:fs";
import { icons } from "lucide";
import type { Plugin } from "vite";
import { chunksOf, MAIN } from "./chunks.ts";

const TABLE = /^export const (\w+) = [[{].*$/gm;

/** Makes each table in wire.ts a module of its own, because a module goes into one chunk as a whole. */
export const separateTables: Plugin = {
  name: "separate-tables",
  apply: "build",
  enforce: "pre",
  load: {
    filter: { id: /\/net\/wire\.ts/ },
    handler(id): { code: string; moduleSideEffects: false } {
      const [path = "", table] = id.split("?table=");
      const source = readFileSync(path, "utf8");
      const own = [...source.matchAll(TABLE)].find(([, name]) => name === table)?.[0];
      const code = own ?? source.replace(TABLE, 'export { $1 } from "./wire.ts?table=$1";');
      return { code, moduleSideEffects: false };
    },
  },
};

/** Copies each icon into the modules that use it. An icon that two chunks share would otherwise be a file of its own. */
export const copiedIcons: Plugin = {
  name: "copied-icons",
  apply: "build",
  transform: (code): string =>
    code.replace(/import \{([^}]+)\} from "lucide";/, (_, list: string) => {
      const imports = [...list.matchAll(/(\w+)(?: as (\w+))?/g)];
      return imports
        .map(([, icon, name = icon]) => `const ${name} = ${JSON.stringify(icons[icon as keyof typeof icons])};`)
        .join("");
    }),
};

/** Has the main script export each value under the name that it has inside, and not under a second one. */
export const plainExports: Plugin = {
  name: "plain-exports",
  generateBundle(_, bundle): void {
    const inner = new Map<string, string>();
    const pairs = (list: string): string[][] => list.split(",").map((pair) => pair.split(" as "));
    for (const chunk of chunksOf(bundle).filter(({ fileName }) => fileName === MAIN)) {
      chunk.code = chunk.code.replace(/export\{([^}]+)\}/, (_, list: string) => {
        for (const [own = "", outer = own] of pairs(list)) inner.set(outer, own);
        return `export{${[...inner.values()].sort()}}`;
      });
    }
    for (const chunk of chunksOf(bundle)) {
      chunk.code = chunk.code.replace(/import\{([^}]+)\}(?=from"\.\/app\.js")/, (_, list: string) => {
        return `import{${pairs(list).map(([outer = "", own = outer]) => `${inner.get(outer)} as ${own}`)}}`;
      });
    }
  },
};
