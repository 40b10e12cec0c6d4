import { WifiOff } from "lucide";
import type { VNode } from "preact";
import { explain, t } from "../i18n/i18n";
import { unanswered } from "../net/outbox";
import { connected, leave, trouble } from "../net/session";
import type { State } from "../net/wire";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { useLately } from "../ui/useLately";

const Requests = lazy(async () => (await import("../hosting/Requests")).Requests, ["seats", "control"]);

const SLOW_MS = 1200;

/** What must be seen whatever the screen: a lost connection, and what waits for the host. */
export function Banners({ view }: { view: State | undefined }): VNode {
  const oldest = unanswered.value[0];
  const slow = !useLately(oldest, SLOW_MS) && oldest;
  return (
    <div class="banners" role="status">
      {!view && <h1 class="loading">{t("connection.connecting")}</h1>}
      {!connected.value && (
        <p class="notice bad offline">
          <Icon of={WifiOff} />
          <span class="grow">
            {trouble.value
              ? explain(trouble.value)
              : t(unanswered.value.length ? "connection.holding" : "connection.lost")}
          </span>
          {/* The menu has Leave too, but it cannot be loaded without a connection. */}
          {view?.you && (
            <Button look="quiet" onPress={() => leave().then(() => go(""))}>
              {t("leave")}
            </Button>
          )}
        </p>
      )}
      {connected.value && slow && <p class="notice offline">{t("connection.sending")}</p>}
      {(view?.claims || view?.heldClues) && <Requests view={view} />}
    </div>
  );
}
