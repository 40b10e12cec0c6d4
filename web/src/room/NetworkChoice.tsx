import { Wifi } from "lucide";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { served } from "../net/api";
import { Icon } from "../ui/Icon";

interface Network {
  name: string;
  url: string;
}

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The server reads the cookie, so every link and QR code on this computer follows it. */
function choose(url: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the oldest supported browsers have no Cookie Store
  document.cookie = `wavelength-network=${url}; max-age=${YEAR_SECONDS}; samesite=lax`;
  location.reload();
}

/** Lets whoever is at the server's computer choose which of its addresses invitations use. */
export function NetworkChoice(): VNode {
  const networks: Network[] = JSON.parse(served("networks") ?? "[]");
  return (
    <label class="networks">
      {t("reach.other")}
      <span class="select">
        <Icon of={Wifi} />
        <select onChange={(event) => choose(event.currentTarget.value)}>
          {networks.map(({ name, url }) => (
            <option key={url} value={url} selected={`${url}/` === served("invitations")}>
              {new URL(url).hostname} ({name})
            </option>
          ))}
        </select>
      </span>
    </label>
  );
}
