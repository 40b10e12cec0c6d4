import { effect, signal } from "@preact/signals";
import { codeHidden } from "./device/hiddenCode";
import { recall, remember } from "./device/storage";
import { CODE_ALPHABET, CODE_LENGTH, MAX_CODE_LENGTH } from "./net/wire";

// Every address is one segment deep, so relative links work under any sub-path.
function lastSegment(): string {
  const segment = location.pathname.split("/").pop() ?? "";
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Stands in the address for a hidden code, which the tab remembers. */
const HIDDEN = "hidden";

function addressOf(name: string): string {
  if (!codeHidden.value || !parseCode(name)) return name;
  remember("hiddenRoom", name, "sessionStorage");
  return HIDDEN;
}

export const route = signal("");

// To catch Back, the page adds a history entry with the same address for each catcher. An entry's state is its depth.
// A spare entry is reused or skipped, never removed: history.back() could cancel a navigation that has just begun.
const catchers: (() => void)[] = [];
let here = currentEntry();

function currentEntry(): { href: string; depth: number } {
  return { href: location.href, depth: Number(history.state) || 0 };
}

/** Reads the route from the address, and hides or restores the code there. */
function arrive(): void {
  const segment = lastSegment();
  const name = segment === HIDDEN ? (recall<string>("hiddenRoom", "sessionStorage") ?? "") : segment;
  const address = addressOf(name);
  if (address !== segment) history.replaceState(history.state, "", `./${address}${location.search}${location.hash}`);
  here = currentEntry();
  route.value = name;
}

effect(arrive);

function addEntries(): void {
  for (here = currentEntry(); here.depth < catchers.length; here.depth++) history.pushState(here.depth + 1, "");
}

/** Has Back call onBack and stay on the page, until the returned function is called. The latest catcher wins. */
export function catchBack(onBack: () => void): () => void {
  catchers.push(onBack);
  addEntries();
  return () => void catchers.splice(catchers.indexOf(onBack), 1);
}

history.scrollRestoration = "manual";

addEventListener("popstate", () => {
  const left = here;
  arrive();
  if (here.href !== left.href || here.depth >= left.depth) return;
  const catcher = catchers.at(-1);
  if (!catcher) return history.back();
  catcher();
  // After the next render, a catcher that is still there needs its entry again.
  setTimeout(addEntries);
});

export function go(to: string): void {
  history[currentEntry().depth ? "replaceState" : "pushState"](null, "", `./${addressOf(to)}`);
  arrive();
  scrollTo(0, 0);
}

/** Follows a link within the page, unless it is meant for a new tab. */
export function follow(event: MouseEvent, to: string): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  go(to);
}

/** Reads a code as it was typed, or from a link. Punctuation from the sentence around a link is ignored. */
export function parseCode(typed: string): string | undefined {
  const path = typed.normalize("NFKC").replace(/\s|[?#].*/g, "");
  const code = /(?:^|\/)[^\p{L}\d]*([a-z]+)[^\p{L}\d]*$/iu.exec(path)?.[1]?.toUpperCase() ?? "";
  // A longer code has no vowels, so it is never a word such as "screen".
  const valid = RegExp(`^(.{${CODE_LENGTH}}|[${CODE_ALPHABET}]{${CODE_LENGTH},${MAX_CODE_LENGTH}})$`);
  return valid.test(code) ? code : undefined;
}
