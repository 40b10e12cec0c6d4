import { RefreshCw, Tv } from "lucide";
import type { VNode } from "preact";
import { LinkCard } from "../group/LinkCard";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { HOLD_SECONDS } from "../net/wire";
import type { ViewProps } from "../people/people";
import { linkTo } from "../room/Invite";
import { Choice, Switch } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { SureButton } from "../ui/SureButton";
import { Best } from "./Best";

/** The host's sheet for the audience. */
export function WatchSheet({ view, onClose }: ViewProps & SheetProps): VNode | null {
  const { watchCode, watchers } = view;
  if (!watchCode) return null;
  const remove = (watcher: string): VNode => (
    <SureButton text={t("watch.remove")} onPress={() => act({ type: "remove", watcher })} />
  );
  return (
    <Sheet title={t("watch.title")} onClose={onClose}>
      <p>{t("watch.about")}</p>
      <LinkCard url={linkTo(watchCode)} qr={`api/v1/qr/${watchCode}`} alt={t("watch.qr")}>
        {watchers && <p>{t("crowd.watching", { count: watchers })}</p>}
      </LinkCard>
      <a class="button" href={`screen#${watchCode}`} target="_blank" rel="noopener">
        <Icon of={Tv} />
        {t("watch.onTv")}
      </a>
      <div>
        <Switch
          label={t("watch.only")}
          on={!!view.watchByLinkOnly}
          onChange={(on) => act({ type: "watchByLinkOnly", on })}
        />
        <p class="hint">{t("watch.only.how")}</p>
      </div>
      <Choice<number>
        legend={t("watch.hold")}
        options={HOLD_SECONDS}
        value={view.holdSeconds ?? 0}
        name={(count) => (count ? t("watch.hold.seconds", { count }) : t("watch.hold.none"))}
        hint={t("watch.hold.how")}
        onChange={(seconds) => act({ type: "holdGuesses", seconds })}
      />
      <SureButton icon={RefreshCw} text={t("watch.replace")} onPress={() => act({ type: "newWatchCode" })} />
      <p class="hint">{t("watch.replace.how")}</p>
      {!!view.audience?.top.length && <h3>{t("crowd.best")}</h3>}
      <Best view={view} after={remove} />
    </Sheet>
  );
}
