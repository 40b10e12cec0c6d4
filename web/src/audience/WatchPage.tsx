import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n/i18n";
import type { Refusal } from "../net/wire";
import { Room } from "../room/Room";
import { Button } from "../ui/Button";
import { Page, Problem } from "../ui/Page";

/** What a watch link opens. The server answers to its code in place of the room's, which this page never learns. */
export function WatchPage({ code }: { code: string }): VNode {
  const [farewell, setFarewell] = useState<Refusal>();
  if (!farewell) return <Room code={code} onOut={setFarewell} />;
  return (
    <Page look="narrow stack centred">
      <h1>{t("watch.closed")}</h1>
      <Problem text={explain(farewell)} />
      {farewell.reason === "audience_full" && (
        <Button look="main" onPress={() => setFarewell(undefined)}>
          {t("watch.retry")}
        </Button>
      )}
    </Page>
  );
}
