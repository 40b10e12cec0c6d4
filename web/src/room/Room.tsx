import { Menu as MenuIcon, MessageCircle } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Watcher } from "../audience/parts";
import { keptResults } from "../group/keptResults";
import { t } from "../i18n/i18n";
import { current, stepOf } from "../net/session";
import type { Refusal } from "../net/wire";
import { runsTheGame } from "../people/people";
import { Chatter } from "../talk/Chatter";
import { useUnread } from "../talk/useUnread";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Banners } from "./Banners";
import { Game } from "./Game";
import { Lobby } from "./Lobby";
import { Scoreboard } from "./Scoreboard";
import { useRoom } from "./useRoom";

const Menu = lazy(async () => (await import("./Menu")).Menu, ["menus", "control", "standings"]);
const Chat = lazy(async () => (await import("../talk/Chat")).Chat, ["chat"]);
const HostDesk = lazy(
  async () => (await import("../hosting/HostDesk")).HostDesk,
  ["hosting", "menus", "control", "screen", "results"],
);

/** Wider than any phone on its side. */
const LAPTOP = "(min-width: 960px)";

interface RoomProps {
  code: string;
  token?: string;
  onOut: (why?: Refusal) => void;
}

export function Room({ code, token, onOut }: RoomProps): VNode {
  useRoom(code, token, onOut);
  const view = current.value;
  const [sheet, setSheet] = useState<"menu" | "chat">();
  const unread = useUnread(view, sheet === "chat");
  const shown = keptResults.value ?? view;
  const step = stepOf(shown);
  useEffect(() => void scrollTo(0, 0), [step]);
  const close = (): void => setSheet(undefined);
  const talking = view && !view.chatOff && !view.oneDevice;

  const chatButton = talking && (
    <Button
      look={`round quiet ${unread ? "unread" : ""}`}
      icon={MessageCircle}
      label={t(unread ? "chat.unread" : "chat")}
      onPress={() => setSheet("chat")}
    />
  );
  const menuButton = view && (
    <Button look="round quiet" icon={MenuIcon} label={t("menu")} onPress={() => setSheet("menu")} />
  );
  const sheets = (
    <>
      {view && sheet === "menu" && <Menu view={view} onClose={close} onOut={onOut} />}
      {talking && sheet === "chat" && <Chat view={view} onClose={close} />}
    </>
  );

  if (view && runsTheGame(view) && matchMedia(LAPTOP).matches) {
    return (
      <HostDesk view={view} tools={[chatButton, menuButton]}>
        {sheets}
      </HostDesk>
    );
  }
  return (
    <div class="room">
      <header class="bar">
        {chatButton}
        {shown && <Scoreboard view={shown} />}
        {menuButton}
      </header>
      <main>
        <Banners view={view} />
        {view?.watcher && <Watcher view={view} />}
        {shown && (shown.phase === "lobby" ? <Lobby view={shown} /> : <Game view={shown} />)}
        {sheets}
        {talking && <Chatter view={view} />}
      </main>
    </div>
  );
}
