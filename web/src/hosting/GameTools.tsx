import { Ban, Flag, SkipForward } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { MODE_RULES, type Move, type OwnPaceView, type State } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { SureButton } from "../ui/SureButton";

/** Over days, many clues are in play at once, so the host picks one. */
function SkipSheet({ view, onClose }: ViewProps & SheetProps): VNode {
  const { round, results = [] } = view as State & OwnPaceView;
  const clues = round ? [round, ...results] : results;
  return (
    <Sheet title={t("skip.pick")} onClose={onClose}>
      {clues.map(({ number, clue, psychicName }) => (
        <SureButton
          key={number}
          text={t("skip.one", { clue, name: psychicName })}
          onPress={() => act({ type: "void", round: number })}
        />
      ))}
      {!clues.length && <p class="hint">{t("skip.none")}</p>}
    </Sheet>
  );
}

/** The ways to move a game on when a player does not. */
export function GameTools({ view, onDone }: ViewProps & { onDone?: () => void }): VNode {
  const [picking, setPicking] = useState(false);
  const move = (type: Move) => async (): Promise<void> => {
    if (!(await act({ type }))) onDone?.();
  };
  // A first tap is meant for one round, so it does not count in the next.
  const round = view.round?.number;
  const skip = MODE_RULES[view.settings.mode].overDays ? (
    <Button icon={Ban} onPress={() => setPicking(true)}>
      {t("skip.pick")}
    </Button>
  ) : (
    <SureButton key={`void${round}`} icon={Ban} text={t("host.void")} onPress={move("void")} />
  );
  return (
    <>
      {can(view, "pass") && (
        <SureButton key={`pass${round}`} icon={SkipForward} text={t("passTurn")} onPress={move("pass")} />
      )}
      {can(view, "void") && skip}
      {can(view, "end") && <SureButton icon={Flag} text={t("host.end")} onPress={move("end")} />}
      {picking && <SkipSheet view={view} onClose={() => setPicking(false)} />}
    </>
  );
}
