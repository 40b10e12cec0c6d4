import type { IconNode } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { Button } from "./Button";
import { holdTaps } from "./tapGuard";

const ASKING_MS = 5000;

/** A button for what cannot be undone: it takes a second, separate tap. */
export function SureButton({ icon, text, onPress }: { icon?: IconNode; text: string; onPress: () => unknown }): VNode {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAsking(false), ASKING_MS);
    return () => clearTimeout(timer);
  }, [asking]);
  const press = (): unknown => {
    setAsking(!asking);
    return asking ? onPress() : holdTaps();
  };
  return (
    <Button look={asking ? "danger" : ""} icon={icon} onPress={press}>
      {asking ? t("sure", { action: text }) : text}
    </Button>
  );
}
