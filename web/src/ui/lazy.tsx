import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { loadMessages, type Part } from "../i18n/i18n";

/** A component whose code and messages are fetched when it is first shown. Both loads retry by themselves. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  messages: Part[] = [],
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let asked = false;
  return (props) => {
    if (!asked) void Promise.all([load(), loadMessages(messages)]).then(([component]) => (loaded.value = component));
    asked = true;
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
