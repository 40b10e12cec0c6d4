import { Eye } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { WatchSheet } from "./WatchSheet";

export function WatchButton({ view }: ViewProps): VNode | null {
  const [open, setOpen] = useState(false);
  if (!view.watchCode) return null;
  return (
    <>
      <Button icon={Eye} onPress={() => setOpen(true)}>
        {t("watch.title")}
      </Button>
      {open && <WatchSheet view={view} onClose={() => setOpen(false)} />}
    </>
  );
}
