import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { recall, remember } from "../device/storage";

/** Text that survives a reload. A draft from another scope, such as an earlier round, is dropped. `given` replaces it. */
export function useDraft(name: string, scope = "", given?: string | null): Signal<string> {
  const [savedScope, saved] = recall<[string, string]>(`draft.${name}`) ?? [];
  const text = useSignal(given || (savedScope === scope && saved) || "");
  useSignalEffect(() => void remember(`draft.${name}`, [scope, text.value]));
  return text;
}
