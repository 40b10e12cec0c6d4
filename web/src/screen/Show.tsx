import { Eye, EyeOff, LogOut, Maximize, Volume2, VolumeX } from "lucide";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { muted, setMuted } from "../device/sound";
import { recall, remember } from "../device/storage";
import { t } from "../i18n/i18n";
import { LanguageSelect } from "../i18n/LanguageSelect";
import { current } from "../net/session";
import type { Refusal } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Banners } from "../room/Banners";
import { Game } from "../room/Game";
import { Invite } from "../room/Invite";
import { Scoreboard } from "../room/Scoreboard";
import { useRoom } from "../room/useRoom";
import { Chatter } from "../talk/Chatter";
import { Button } from "../ui/Button";
import { Fit } from "../ui/Fit";
import { setAddress } from "./address";
import { Gathering } from "./Gathering";

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function Main({ view, hidden }: ViewProps & { hidden: boolean }): VNode {
  if (view.phase === "lobby") return <Gathering view={view} hidden={hidden} />;
  const game = <Game view={view} tv />;
  // The results fit each of their columns by themselves.
  return view.phase === "over" ? game : <Fit>{game}</Fit>;
}

/** One room on the big screen. It is a watcher, so it is never sent a secret. */
export function Show({ code, onOut }: { code: string; onOut: (why?: Refusal) => void }): VNode {
  useRoom(code, undefined, onOut, true);
  const view = current.value;
  const [hidden, setHidden] = useState(recall<boolean>("hideCode") ?? false);
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  useEffect(() => {
    setAddress(code, hidden);
    remember("hideCode", hidden);
  }, [hidden]);
  const playing = view && view.phase !== "lobby";

  return (
    <div class="room">
      <header class="bar">
        <div class="corner">{playing && !hidden && !view.locked && <Invite code={code} shareable={false} />}</div>
        {view && <Scoreboard view={view} tv />}
        <div class="tools">
          <Button
            look="round quiet"
            icon={hidden ? Eye : EyeOff}
            label={t(hidden ? "screen.showCode" : "screen.hideCode")}
            onPress={() => setHidden(!hidden)}
          />
          <Button
            look="round quiet"
            icon={muted.value ? VolumeX : Volume2}
            label={t("screen.sound")}
            pressed={!muted.value}
            onPress={() => setMuted(!muted.value)}
          />
          <LanguageSelect />
          {document.fullscreenEnabled && (
            <Button look="round quiet" icon={Maximize} label={t("screen.fullScreen")} onPress={toggleFullScreen} />
          )}
          <Button look="round quiet" icon={LogOut} label={t("screen.leave")} onPress={() => onOut()} />
        </div>
      </header>
      <main>{view && <Main view={view} hidden={hidden} />}</main>
      <footer>
        <Banners view={view} />
        {view && <Chatter view={view} />}
      </footer>
    </div>
  );
}
