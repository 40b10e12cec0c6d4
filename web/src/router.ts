import { signal } from "@preact/signals";
import { CODE_LENGTH } from "./net/wire";

// Every address is one segment deep, so relative links work under any sub-path.
function lastSegment(): string {
  const segment = location.pathname.split("/").pop() ?? "";
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export const route = signal(lastSegment());

addEventListener("popstate", () => {
  route.value = lastSegment();
});

export function go(to: string): void {
  history.pushState(null, "", `./${to}`);
  route.value = lastSegment();
  scrollTo(0, 0);
}

/** Follows a link within the page, unless it is meant for a new tab. */
export function follow(event: MouseEvent, to: string): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  go(to);
}

/** Reads a code as it was typed, or from a pasted link. */
export function parseCode(typed: string): string | undefined {
  const code = (
    typed
      .normalize("NFKC")
      .replace(/\s|[?#].*/g, "")
      .match(/([^/]*)\/*$/)?.[1] ?? ""
  ).toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z]+$/.test(code) ? code : undefined;
}
