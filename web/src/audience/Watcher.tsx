import { useSignal } from "@preact/signals";
import { Pencil } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../device/storage";
import { percent } from "../dial/geometry";
import { t } from "../i18n/i18n";
import { ownGuess } from "../net/needle";
import { unanswered } from "../net/outbox";
import { act, connected, send } from "../net/session";
import { MAX_NAME, type State } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { Best } from "./Best";
import { useUnspoiled } from "./useUnspoiled";
import { watchersGuess } from "./watchersGuess";

/** A name is given for one room, and does not follow its owner to another's screen. */
interface GivenName {
  code: string;
  name: string;
}

async function giveName({ code, name }: GivenName): Promise<boolean> {
  const refused = await act({ type: "watcherName", name });
  if (!refused) remember("watcherName", { code, name });
  return !refused;
}

/** The server saves a name only at a reveal, so it may have forgotten one after a restart or a lost socket. */
function useLastingName({ code, watcher }: State): void {
  const online = connected.value;
  useEffect(() => {
    if (!online) return;
    const given = recall<GivenName>("watcherName");
    // Only a player's page sends unanswered actions again by itself.
    const pending = unanswered.peek();
    if (pending.length) pending.forEach(send);
    else if (given?.code === code && given.name !== (watcher?.name ?? "")) void giveName(given);
  }, [online, !watcher?.name]);
}

function NameSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  const name = useSignal(view.watcher?.name ?? "");
  const save = async (): Promise<void> => {
    if (await giveName({ code: view.code, name: name.value.trim() })) onClose();
  };
  return (
    <Sheet title={t("watcher.title")} onClose={onClose}>
      <Form class="inline" onSubmit={save}>
        <Field label={t("yourName")} text={name} max={MAX_NAME} focus />
        <Button submit>{t("watcher.save")}</Button>
      </Form>
      <p class="hint">{t("watcher.name.how")}</p>
      <Best view={view} />
    </Sheet>
  );
}

function standingOf({ watcher, audience, phase }: State): string {
  if (!watcher?.place) return t("watcher.start");
  const { place, last } = watcher;
  const guessingAgain = (phase === "guess" || phase === "bet") && ownGuess.value !== undefined;
  const lines = [
    t("watcher.place", { place, total: audience?.watchers ?? place }),
    last &&
      !guessingAgain &&
      t("watcher.last", { points: last.points, off: percent(Math.abs(last.pos - last.target)) }),
  ];
  return lines.filter(Boolean).join(" · ");
}

/** A watcher's name, running score and latest result, above the game. */
export function Watcher({ view }: ViewProps): VNode | null {
  useLastingName(view);
  const shown = useUnspoiled(view);
  const [open, setOpen] = useState(false);
  if (!watchersGuess(view)) return null;
  const points = shown.watcher?.points ?? 0;
  return (
    <>
      <Button look="watcher" onPress={() => setOpen(true)}>
        <span class="grow">
          <bdi>{view.watcher?.name ?? t("watcher.addName")}</bdi> <Icon of={Pencil} />{" "}
          <small>{standingOf(shown)}</small>
        </span>{" "}
        <b role="img" aria-label={t("watcher.points", { count: points })}>
          {points}
        </b>
      </Button>
      {open && <NameSheet view={view} onClose={() => setOpen(false)} />}
    </>
  );
}
