import { signal } from "@preact/signals";

/** The secret of the seat link that opened this page, until it is used. */
export const seatSecret = signal<string | undefined>(undefined);

function takeFromAddress(): void {
  const secret = location.hash.split("#seat=")[1];
  if (!secret) return;
  seatSecret.value = secret;
  history.replaceState(history.state, "", location.pathname);
}

takeFromAddress();
// A link to the page that is already open does not load it again.
addEventListener("hashchange", takeFromAddress);
