import { Eye, EyeOff, Maximize, Volume2, VolumeX } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { muted, setMuted } from "../device/sound";
import { t } from "../i18n/i18n";
import { LanguageSelect } from "../i18n/LanguageSelect";
import type { State } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Banners } from "../room/Banners";
import { Game } from "../room/Game";
import { Invite } from "../room/Invite";
import { Scoreboard } from "../room/Scoreboard";
import { Chatter } from "../talk/Chatter";
import { Button } from "../ui/Button";
import { Fit } from "../ui/Fit";
import { codeHidden, hideCode } from "./address";
import { Gathering } from "./Gathering";

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function Main({ view }: ViewProps): VNode {
  if (view.phase === "lobby") return <Gathering view={view} hidden={codeHidden.value} />;
  const game = <Game view={view} tv />;
  // The results fit each of their columns by themselves.
  return view.phase === "over" ? game : <Fit>{game}</Fit>;
}

interface TvProps {
  view: State | undefined;
  /** More round buttons for the top bar. */
  tools?: ComponentChildren;
  /** A row under the game. */
  children?: ComponentChildren;
}

/** A room as a big screen shows it. The game is drawn as for a watcher, even from the view of a host who sits out. */
export function Tv({ view, tools, children }: TvProps): VNode {
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  const shown = view && { ...view, you: undefined, can: [] };
  const hidden = codeHidden.value;
  const inviting = view && view.phase !== "lobby" && !hidden && !view.locked;

  return (
    <div class="room">
      <header class="bar">
        <div class="corner">{inviting && <Invite code={view.code} shareable={false} />}</div>
        {shown && <Scoreboard view={shown} tv />}
        <div class="tools">
          <Button
            look="round quiet"
            icon={hidden ? Eye : EyeOff}
            label={t(hidden ? "screen.showCode" : "screen.hideCode")}
            onPress={() => hideCode(!hidden)}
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
          {tools}
        </div>
      </header>
      <main>{shown && <Main view={shown} />}</main>
      {children}
      <footer>
        <Banners view={view} />
        {view && <Chatter view={view} />}
      </footer>
    </div>
  );
}
