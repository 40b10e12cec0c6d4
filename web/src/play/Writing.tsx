import { signal } from "@preact/signals";
import { RefreshCw } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Dial } from "../dial/Dial";
import { Spectrum } from "../dial/Spectrum";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import type { Incoming, Move } from "../net/wire";
import { can, seatOf, waitingLine } from "../people/people";
import { Button } from "../ui/Button";
import { aside } from "./aside";
import { ClueForm } from "./ClueForm";
import { psychicName, whyIdle } from "./dialRound";
import type { DialView } from "./dialView";
import type { Words } from "./Prompt";
import { Peek, Stage } from "./Stage";
import { Who } from "./Who";

const NO_NEEDLE = signal(undefined);

interface WritingProps {
  view: DialView;
  tv?: boolean;
  look?: string;
  /** What those who wait for the psychic will do next. */
  next?: string;
  caption?: string;
  /** Shown above the dial, such as the kind of turn. */
  children?: ComponentChildren;
}

/** True in the phases before there is a clue to guess. */
export function isWriting({ phase }: DialView): boolean {
  return ["choose", "clue", "write"].includes(phase);
}

function writerWords({ phase, desk, round, oneDevice, settings }: DialView): Words {
  const together = phase === "write";
  const more = together && desk && desk.left > 1 ? t("desk.left", { count: desk.left }) : "";
  if (!(desk ?? round).card)
    return [t(together ? "desk.choose" : "prompt.youChoose"), more || t("prompt.youChoose.how")];
  const rule = settings.clueRules === "off" ? "" : t(`clueRule.${settings.clueRules}`);
  return [oneDevice ? aside("prompt.youClue.peek") : t("prompt.youClue"), rule];
}

function waiterWords(view: DialView, next?: string): Words {
  const { psychic } = view.round;
  const name = psychicName(view);
  if (view.phase === "write" && !view.blocked) {
    return whyIdle(view) ?? (view.you ? [t("desk.done"), t("desk.done.how")] : [aside("desk.everyone")]);
  }
  if (!psychic) return [aside("prompt.stalled")];
  if (!seatOf(view, psychic)?.present) return [t("prompt.away", { name }), t("prompt.away.how")];
  return [t(view.phase === "choose" ? "prompt.choosing" : "prompt.cluing", { name }), whyIdle(view)?.[0] ?? next];
}

/** Picking a card and writing a clue, by one psychic in turn or by everyone at their own desk. */
export function Writing({ view, tv, look = "", next, caption, children }: WritingProps): VNode {
  const [peeking, setPeeking] = useState(false);
  const { desk, round } = view;
  const { options, card, target } = desk ?? round;
  const atOnce = view.phase === "write";
  const writing = !!desk || (!!view.you && view.you === round.psychic);
  const choosing = writing && !card;
  const move = (inTurn: Move, atDesk: Move): Incoming => (desk ? { type: atDesk, desk: desk.id } : { type: inTurn });
  // When only one card is left, the server offers it twice.
  const cards = JSON.stringify(options?.[0]) === JSON.stringify(options?.[1]) ? options?.slice(1) : options;

  const feature = (
    <>
      {children}
      {!writing && round.psychic && (
        <div class="clue-row">
          <p class="clue thinking" aria-hidden="true">
            <Who view={view} id={round.psychic} />
            <span />
          </p>
        </div>
      )}
      {(choosing ? target !== undefined : card || round.psychic) && (
        <Dial
          needle={NO_NEEDLE}
          card={card}
          target={view.oneDevice && !peeking ? undefined : target}
          centre={round.centre}
        />
      )}
    </>
  );

  return (
    <Stage
      view={view}
      tv={tv}
      look={`${look} ${choosing ? "choosing" : writing ? "writing" : round.psychic ? "" : "gathered"}`}
      words={writing ? writerWords(view) : waiterWords(view, next)}
      lead={round.psychic}
      done={atOnce ? view.players.map(({ id }) => id) : []}
      handOver={writing ? { to: view.you, turn: round.number } : undefined}
      caption={atOnce ? waitingLine(view) : caption}
      feature={feature}
    >
      {view.oneDevice && target !== undefined && <Peek onPeek={setPeeking} />}
      {choosing &&
        cards?.map((offered, option) => (
          <Button
            key={`${offered.left}/${offered.right}`}
            look="option"
            onPress={() => act({ ...move("choose", "pickCard"), option })}
          >
            <Spectrum card={offered} />
          </Button>
        ))}
      {choosing && can(view, "redraw") && (
        <Button look="quiet" icon={RefreshCw} onPress={() => act(move("redraw", "redraw"))}>
          {t("redraw")}
        </Button>
      )}
      {writing && card && <ClueForm key={desk?.id} view={view} about={desk?.id} move={move("clue", "write")} />}
    </Stage>
  );
}
