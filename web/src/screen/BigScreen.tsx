import { useSignal } from "@preact/signals";
import { Eye, EyeOff, Maximize, Volume2, VolumeX } from "lucide";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { muted, setMuted } from "../device/sound";
import { recall, remember } from "../device/storage";
import { createRoom } from "../home/tickets";
import { explain, t } from "../i18n/i18n";
import { current } from "../net/session";
import type { Refusal } from "../net/wire";
import { nameOf, type ViewProps } from "../people/people";
import { Roster } from "../people/Roster";
import { Banners } from "../room/Banners";
import { Game } from "../room/Game";
import { Invite } from "../room/Invite";
import { Modes } from "../room/Modes";
import { Scoreboard } from "../room/Scoreboard";
import { useRoom } from "../room/useRoom";
import { parseCode } from "../router";
import { Chatter } from "../talk/Chatter";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Page, Problem } from "../ui/Page";

function Gathering({ view, hidden }: ViewProps & { hidden: boolean }): VNode {
  return (
    <div class="gathering" data-phase="lobby">
      <div class="stack">
        <h1>{t(hidden ? "screen.hidden" : "screen.scan")}</h1>
        {!hidden && <Invite code={view.code} shareable={false} />}
      </div>
      <div class="stack">
        <Roster view={view} />
        <Modes view={view} />
        <p class="waiting">
          {view.host ? t("lobby.waiting", { name: nameOf(view, view.host) }) : t("screen.firstHosts")}
        </p>
      </div>
    </div>
  );
}

/** A watcher like any other, so it is never sent a secret. */
function Show({ code, onOut }: { code: string; onOut: (why: Refusal) => void }): VNode {
  useRoom(code, undefined, onOut);
  const view = current.value;
  const [hidden, setHidden] = useState(recall<boolean>("hideCode") ?? false);
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  // A shared window shows its address too, so the code lives in the history entry instead.
  useEffect(() => {
    history.replaceState(code, "", hidden ? "screen" : `screen#${code}`);
    remember("hideCode", hidden);
  }, [code, hidden]);

  return (
    <div class="room">
      <header class="bar">
        {view && <Scoreboard view={view} />}
        <div class="row tools">
          <Button
            look="round quiet"
            icon={hidden ? Eye : EyeOff}
            label={t(hidden ? "screen.showCode" : "screen.hideCode")}
            onPress={() => setHidden(!hidden)}
          />
          <Button
            look="round quiet"
            icon={muted.value ? VolumeX : Volume2}
            label={t("menu.sound")}
            pressed={!muted.value}
            onPress={() => setMuted(!muted.value)}
          />
          {document.fullscreenEnabled && (
            <Button
              look="round quiet"
              icon={Maximize}
              label={t("screen.fullScreen")}
              onPress={() => void document.documentElement.requestFullscreen()}
            />
          )}
        </div>
      </header>
      <main>
        <Banners view={view} />
        {view && (view.phase === "lobby" ? <Gathering view={view} hidden={hidden} /> : <Game view={view} tv />)}
        {view && !hidden && view.phase !== "lobby" && view.phase !== "over" && (
          <div class="corner">
            <Invite code={code} shareable={false} />
          </div>
        )}
        {view && <Chatter view={view} />}
      </main>
    </div>
  );
}

export function BigScreen(): VNode {
  const [code, setCode] = useState(() => parseCode(location.hash.slice(1) || `${history.state ?? ""}`));
  const [problem, setProblem] = useState<string>();
  const typed = useSignal("");

  const out = (why: Refusal): void => {
    history.replaceState(null, "", "screen");
    setCode(undefined);
    setProblem(explain(why));
  };
  const open = async (): Promise<void> => {
    const { value, error } = await createRoom({ screen: true });
    if (error) out(error);
    else setCode(value.code);
  };
  const show = (): void => {
    setProblem(t("home.badCode"));
    setCode(parseCode(typed.value));
  };

  return code ? (
    <Show code={code} onOut={out} />
  ) : (
    <Page look="narrow stack">
      <h1>{t("bigScreen")}</h1>
      <p>{t("screen.about")}</p>
      <Problem text={problem} />
      <Button look="main" onPress={open}>
        {t("screen.open")}
      </Button>
      <Form class="inline" onSubmit={show}>
        <Field label={t("home.code")} text={typed} look="code" />
        <Button submit>{t("screen.show")}</Button>
      </Form>
    </Page>
  );
}
