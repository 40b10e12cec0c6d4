import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { send } from "../net/session";
import { REACTIONS } from "../net/wire";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";

export function Reactions({ onSent }: { onSent?: () => void }): VNode {
  const react = (emoji: string): void => {
    if (!send({ type: "react", emoji })) toast(t("offline"));
    onSent?.();
  };
  return (
    <div class="reactions">
      {REACTIONS.map((emoji) => (
        <Button key={emoji} look="round quiet" repeats={!onSent} onPress={() => react(emoji)}>
          {emoji}
        </Button>
      ))}
    </div>
  );
}
