import { ArrowLeft, ArrowRight, Check, Lock } from "lucide";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Spectrum } from "../../dial/Dial";
import { listOf, t } from "../../i18n/i18n";
import { flushNeedle, needle } from "../../net/needle";
import { act, send } from "../../net/session";
import type { Side } from "../../net/wire";
import { can, nameOf, otherTeam, teamName, waitingLine } from "../../people/people";
import { ClueForm } from "../../play/ClueForm";
import { TimerButtons } from "../../play/Timer";
import { shutterOpen } from "../../play/useReveal";
import { Button } from "../../ui/Button";
import type { RoundProps } from "./state";

function Options({ round }: RoundProps): VNode {
  return (
    <>
      {round.options?.map((card, option) => (
        <Button key={`${option}${card.left}`} look="option" onPress={() => act({ type: "choose", option })}>
          <Spectrum card={card} />
        </Button>
      ))}
    </>
  );
}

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

function BetButton({ view, round, side }: RoundProps & { side: Side }): VNode {
  const voters = Object.keys(round.votes ?? {}).filter((id) => round.votes?.[id] === side);
  const content = (
    <>
      {t(`side.${side}`)}
      <small>{listOf(voters.map((id) => nameOf(view, id)))}</small>
    </>
  );
  return can(view, "bet") ? (
    <Button
      look="main bet"
      icon={side === "left" ? ArrowLeft : ArrowRight}
      pressed={voters.includes(view.you ?? "")}
      onPress={() => act({ type: "bet", side })}
    >
      {content}
    </Button>
  ) : (
    <p class="bet panel">{content}</p>
  );
}

function AfterReveal({ view, round }: RoundProps): VNode | null {
  if (!shutterOpen.value) return null;
  const { guess, crowd } = view;
  return (
    <>
      {round.then === "catchUp" && <p class="ribbon catchUp">{t("catchUp.next", { team: teamName(round.team) })}</p>}
      {round.then === "suddenDeath" && (
        <p class="ribbon suddenDeath">
          {t(view.scores?.coral === view.scores?.teal ? "suddenDeath.next" : "suddenDeath.last", {
            team: teamName(otherTeam(round.team)),
          })}
        </p>
      )}
      {guess?.points !== undefined && (
        <p class="notice">{guess.points ? t("crowd.youScore", { count: guess.points }) : t("crowd.youMiss")}</p>
      )}
      {crowd && <p class="hint">{t("crowd.count", { count: crowd.count })}</p>}
      {can(view, "next") && (
        <Button look="main" onPress={() => act({ type: "next" })}>
          {t(round.then === "over" ? "toResults" : "nextRound")}
        </Button>
      )}
    </>
  );
}

function progress({ view, round }: RoundProps): string {
  const needed = round.needed ?? 0;
  const count = round.confirmed?.length ?? 0;
  const locked = needed > 1 && count ? t("guess.progress", { count, needed }) : "";
  return [locked, waitingLine(view) || (view.oneDevice ? "" : t("nobodyHere"))].filter(Boolean).join(" · ");
}

/** What this viewer can do in this phase, as the server lists it. */
export function Controls(props: RoundProps): VNode | null {
  const { view } = props;
  if (view.phase === "reveal") return <AfterReveal {...props} />;
  if (can(view, "choose")) return <Options {...props} />;
  if (can(view, "clue")) return <ClueForm view={view} />;
  if (view.phase !== "guess" && view.phase !== "bet")
    return view.blocked ? null : <p class="thinking" aria-hidden="true" />;
  return (
    <>
      {view.phase === "bet" && (
        <div class="pair">
          <BetButton {...props} side="left" />
          <BetButton {...props} side="right" />
        </div>
      )}
      {can(view, "confirm") && <LockIn {...props} />}
      <p class="waiting" aria-live="polite">
        {progress(props)}
      </p>
      {can(view, "timer") && <TimerButtons />}
    </>
  );
}
