import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Dial } from "../../dial/Dial";
import { t } from "../../i18n/i18n";
import { BULLSEYE } from "../../net/wire";
import { Prompt } from "../../play/Prompt";
import { Said } from "../../talk/Said";
import { Averages, FEW_PLAYERS } from "./Averages";
import type { OwnPaceProps } from "./state";
import { totalOf } from "./totals";

/** What a watcher or the TV sees. Anyone may still join and guess, so the dial stays shut. */
export function Onlooker({ view, tv }: OwnPaceProps): VNode {
  const noNeedle = useSignal(undefined);
  return (
    <div class={`overview onlooker ${view.players.length > FEW_PLAYERS ? "crowded" : ""}`} data-phase="open">
      <div class="stack">
        <Prompt view={view} words={[t("overview.watching"), t("overview.watching.how")]} />
        <Dial needle={noNeedle} centre={BULLSEYE} />
        <p class="row">
          <span class="tag group">{t("overview.clues", { count: view.clues ?? 0 })}</span>
          <span class="tag teal">{t("overview.needles", { count: totalOf(view.averages).guesses })}</span>
        </p>
        <Said view={view} />
      </div>
      <Averages view={view} tv={tv} />
    </div>
  );
}
