import { Check, Lock } from "lucide";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { flushNeedle, needle } from "../../net/needle";
import { act, send } from "../../net/session";
import { can, otherTeam, teamName } from "../../people/people";
import { aside } from "../../play/aside";
import { Onward } from "../../play/dialRound";
import { shutterOpen } from "../../play/useReveal";
import { Button } from "../../ui/Button";
import { Bets } from "./Bet";
import type { RoundProps } from "./state";

function LockIn({ view, round }: RoundProps): VNode {
  const done = !!view.you && !!round.confirmed?.includes(view.you);
  const wasDone = useRef(false);
  wasDone.current ||= done;
  const confirm = (): Promise<unknown> => {
    flushNeedle(send);
    return act({ type: "confirm", pos: needle.peek() });
  };
  return (
    <Button look="main" icon={done ? Check : Lock} off={done} onPress={confirm}>
      {t(done ? "guess.lockedIn" : wasDone.current ? "guess.again" : "guess.lockIn")}
    </Button>
  );
}

function AfterReveal({ view, round }: RoundProps): VNode {
  const hunch = round.needles?.[view.you ?? ""];
  return (
    <>
      {round.then === "catchUp" && (
        <p class="ribbon catchUp">{aside("catchUp.next", { team: teamName(round.team) })}</p>
      )}
      {round.then === "suddenDeath" && (
        <p class="ribbon suddenDeath">
          {aside(view.scores.coral === view.scores.teal ? "suddenDeath.next" : "suddenDeath.last", {
            team: teamName(otherTeam(round.team)),
          })}
        </p>
      )}
      <Onward view={view} last={round.then === "over"} />
      {!!hunch?.points && <p class="hint">{t("hunch.worth", { count: hunch.points })}</p>}
    </>
  );
}

/** What this viewer can do once there is a clue. */
export function Controls(props: RoundProps): VNode | null {
  const { view } = props;
  if (view.phase === "reveal") return shutterOpen.value ? <AfterReveal {...props} /> : null;
  if (view.phase === "bet") return <Bets {...props} />;
  return can(view, "confirm") ? <LockIn {...props} /> : null;
}
