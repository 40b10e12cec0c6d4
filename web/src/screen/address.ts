// A shared window shows its address too, so a hidden code is kept only in the history entry.
import { signal } from "@preact/signals";
import { recall, remember } from "../device/storage";
import { parseCode } from "../router";

export function addressedCode(): string | undefined {
  return parseCode(location.hash.slice(1) || `${history.state ?? ""}`);
}

export function setAddress(code: string | undefined, hidden = false): void {
  history.replaceState(code, "", code && !hidden ? `screen#${code}` : "screen");
}

export const codeHidden = signal(recall<boolean>("hideCode") ?? false);

export function hideCode(on: boolean): void {
  remember("hideCode", on);
  codeHidden.value = on;
}
