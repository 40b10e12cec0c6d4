import { tryFetch } from "./http";
import { keepTrying, pause } from "./retry";

const RELOAD_AFTER_MS = 3000;

const fetched = new Map<string, Promise<unknown>>();

// A 404 ends the attempts too: it means that the server has a newer page.
function fetchScript(name: string): Promise<unknown> {
  return keepTrying(() =>
    tryFetch(`assets/${name}.js`, async (response) =>
      response.ok || response.status === 404 ? response.text() : undefined,
    ),
  );
}

/**
 * The build turns every import() into a call of this, with the chunk's name and then the names of the chunks that it
 * imports. A browser remembers a failed import until the next reload, so the files are first fetched into its cache.
 */
export async function loadChunk(...names: [string, ...string[]]): Promise<unknown> {
  for (const name of names) fetched.set(name, fetched.get(name) ?? fetchScript(name));
  await Promise.all(names.map((name) => fetched.get(name)));
  const url = `./${names[0]}.js`;
  return import(/* @vite-ignore */ url).catch(async () => {
    // The network failed just in between, or the page is outdated. A reload keeps the seat and the drafts.
    await pause(RELOAD_AFTER_MS);
    await fetchScript(names[0]);
    location.reload();
    return new Promise(() => {});
  });
}
