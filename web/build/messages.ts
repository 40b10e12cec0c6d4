import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { FIRST_PARTS } from "../src/i18n/firstParts.ts";

const SOURCE = new URL("../src/i18n/", import.meta.url);

/** The text of each message file that the page fetches, by its path. */
export function messageFiles(): Map<string, string> {
  const files = new Map<string, object>();
  for (const path of readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).sort()) {
    const [, language, part] = /^(\w+)\W(.+)\.json$/.exec(path) ?? [];
    if (!part) continue;
    const name = `assets/${FIRST_PARTS.includes(part) ? "first" : part}-${language}.json`;
    files.set(name, { ...files.get(name), ...JSON.parse(readFileSync(new URL(path, SOURCE), "utf8")) });
  }
  return new Map([...files].map(([name, content]) => [name, JSON.stringify(content)]));
}

/** The notice for old browsers, in every language, since they cannot run the script that picks one. English is first. */
function tooOld(): string {
  const lines = [...messageFiles()].flatMap(([name, text]) => {
    const language = /tooOld-(\w+)/.exec(name)?.[1];
    return language ? `<p lang="${language}">${JSON.parse(text).tooOld}</p>` : [];
  });
  return lines.sort((a, b) => Number(b.includes('"en"')) - Number(a.includes('"en"'))).join("");
}

/** Serves the messages as JSON, because a failed fetch can be repeated and a failed import cannot. */
export const messages: Plugin = {
  name: "messages",
  transformIndexHtml: (html) => html.replace("<!-- tooOld.json -->", tooOld),
  generateBundle(): void {
    for (const [fileName, source] of messageFiles()) this.emitFile({ type: "asset", fileName, source });
  },
  configureServer(server): void {
    server.watcher.on("change", (path) => path.endsWith(".json") && server.ws.send({ type: "full-reload" }));
    server.middlewares.use(({ url = "" }, response, next) => {
      if (url.startsWith("/assets/")) response.end(messageFiles().get(url.slice(1)));
      else next();
    });
  },
};
