import { Eye, EyeOff, Maximize, QrCode, Volume2, VolumeX } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { watchersGuess } from "../audience/watchersGuess";
import { codeHidden, hideCode } from "../device/hiddenCode";
import { muted, setMuted } from "../device/sound";
import { recall, remember } from "../device/storage";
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
import { lazy } from "../ui/lazy";
import { Gathering } from "./Gathering";
import { WatchInvite } from "./WatchInvite";

const AudienceRow = lazy(async () => (await import("../audience/Best")).AudienceRow, ["crowd"]);

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function Main({ view, watchCode }: ViewProps & { watchCode?: string }): VNode {
  if (view.phase === "lobby") return <Gathering view={view} watchCode={watchCode} />;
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
  // The watch link can take the place of a hidden code. Only its host may decide to show it.
  const [linkShown, setLinkShown] = useState(recall<boolean>("showWatchLink") ?? false);
  const showLink = (): void => {
    remember("showWatchLink", !linkShown);
    setLinkShown(!linkShown);
  };
  const watchCode = view?.watchLink ? view.code : hidden && linkShown ? view?.watchCode : undefined;
  const playing = view && view.phase !== "lobby";

  return (
    <div class="room">
      <header class="bar">
        <div class="corner">
          {playing &&
            (watchCode ? (
              <WatchInvite code={watchCode} captioned />
            ) : (
              !hidden && !view.locked && <Invite code={view.code} shareable={false} />
            ))}
        </div>
        {shown && <Scoreboard view={shown} tv />}
        <div class="tools">
          {hidden && view?.watchCode && (
            <Button
              look="round quiet"
              icon={QrCode}
              label={t("screen.showWatchLink")}
              pressed={linkShown}
              onPress={showLink}
            />
          )}
          {!view?.watchLink && (
            <Button
              look="round quiet"
              icon={hidden ? Eye : EyeOff}
              label={t(hidden ? "code.show" : "code.hide")}
              onPress={() => hideCode(!hidden)}
            />
          )}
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
      <main>{shown && <Main view={shown} watchCode={watchCode} />}</main>
      {playing && view.phase !== "over" && (view.audience || view.watchers) && watchersGuess(view) && (
        <AudienceRow view={view} />
      )}
      {children}
      <footer>
        <Banners view={view} />
        {view && <Chatter view={view} />}
      </footer>
    </div>
  );
}
