import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { loadMessages, type Part, t } from "../i18n/i18n";
import { Button } from "./Button";

/** A component whose code and messages are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  messages: Part[] = [],
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>(undefined);
  let asked = false;
  return (props) => {
    if (!asked) {
      Promise.all([load(), loadMessages(messages)]).then(
        ([component]) => (loaded.value = component),
        () => (loaded.value = "failed"),
      );
    }
    asked = true;
    const Loaded = loaded.value;
    // Browsers remember a failed import, so only a reload tries again. The seat survives it.
    if (Loaded === "failed") return <Button onPress={() => location.reload()}>{t("reload")}</Button>;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
