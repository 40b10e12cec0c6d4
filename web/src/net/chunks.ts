import { tryFetch } from "./http";
import { keepTrying, pause } from "./retry";

const RELOAD_AFTER_MS = 3000;

const fetched = new Map<string, Promise<string>>();

// A 404 ends the attempts too: it means that the server has a newer page.
function fetchScript(name: string): Promise<string> {
  return keepTrying(() =>
    tryFetch(`assets/${name}.js`, async (response) =>
      response.ok || response.status === 404 ? response.text() : undefined,
    ),
  );
}

function fetchOnce(name: string): Promise<string> {
  const text = fetched.get(name) ?? fetchScript(name);
  fetched.set(name, text);
  return text;
}

/**
 * The build turns every import() into a call of this. A browser remembers a failed import until the next reload, so
 * the chunk is first fetched into its cache, and so are the chunks that it needs, which a comment at its top names.
 */
export async function loadChunk(name: string): Promise<unknown> {
  const needs = /^\/\/needs (.+)/.exec(await fetchOnce(name))?.[1]?.split(" ") ?? [];
  await Promise.all(needs.map(fetchOnce));
  const url = `./${name}.js`;
  return import(/* @vite-ignore */ url).catch(async () => {
    // The network failed just in between, or the page is outdated. A reload keeps the seat and the drafts.
    await pause(RELOAD_AFTER_MS);
    await fetchScript(name);
    location.reload();
    return new Promise(() => {});
  });
}
