import { signal } from "@preact/signals";
import { recall, remember } from "./storage";

/** Whether this device keeps room codes off its screen, as one that is streamed or projected must. */
export const codeHidden = signal(recall<boolean>("hideCode") ?? false);

export function hideCode(on: boolean): void {
  codeHidden.value = on;
  remember("hideCode", on);
}
