import { Check, Dices } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { act } from "../../net/session";
import type { NumberRound } from "../../net/wire";
import { waitingLine } from "../../people/people";
import { Button } from "../../ui/Button";
import { holdTaps } from "../../ui/tapGuard";
import type { NumberProps } from "./NumberGame";

function numbersOf(round: NumberRound): { number: number; struck: boolean }[] {
  return Array.from({ length: round.max }, (_, i) => ({
    number: i + 1,
    struck: i + 1 !== round.secret && !!round.trail?.some((step) => step.pick === i + 1),
  }));
}

export function NumberLine({ round, secret }: { round: NumberRound; secret?: number }): VNode {
  return (
    <ol class="number-line">
      {numbersOf(round).map(({ number, struck }) => (
        <li key={number} class={number === secret ? "secret" : ""}>
          {struck ? <s>{number}</s> : number}
        </li>
      ))}
    </ol>
  );
}

function Pad({
  round,
  chosen,
  onChoose,
}: {
  round: NumberRound;
  chosen?: number;
  onChoose: (n: number) => void;
}): VNode {
  return (
    <div class="pad">
      {numbersOf(round).map(({ number, struck }) => (
        <Button
          key={number}
          off={struck}
          label={struck ? t("numbers.wrong", { number }) : undefined}
          pressed={number === chosen}
          onPress={() => onChoose(number)}
        >
          {struck ? <s>{number}</s> : number}
        </Button>
      ))}
    </div>
  );
}

export function Agreeing({ view, round }: NumberProps): VNode {
  const [own, setOwn] = useState<number>();
  useEffect(() => {
    // A tap on Agree that lands just after a friend's proposal was meant for the old number.
    if (round.secret) holdTaps();
    setOwn(undefined);
  }, [round.secret]);
  const number = own ?? round.secret;
  const proposing = number !== round.secret;
  const agreed = !proposing && !!view.you && !!round.agreed?.includes(view.you);
  const verb = agreed ? "numbers.agreed" : proposing && !view.oneDevice ? "numbers.propose" : "numbers.agreeOn";
  return (
    <>
      <Pad round={round} chosen={number} onChoose={setOwn} />
      <div class="row spread">
        <Button icon={Dices} onPress={() => act({ type: "propose", roll: true })}>
          {t("numbers.roll")}
        </Button>
        <Button
          look="main"
          icon={agreed ? Check : undefined}
          off={!number || agreed}
          onPress={() => act({ type: proposing ? "propose" : "agree", number })}
        >
          {number ? t(verb, { number }) : t("numbers.chooseFirst")}
        </Button>
      </div>
      <p class="waiting">{round.secret && waitingLine(view)}</p>
    </>
  );
}

export function Picking({ round }: NumberProps): VNode {
  const [number, setNumber] = useState<number>();
  return (
    <>
      <Pad round={round} chosen={number} onChoose={setNumber} />
      <Button look="main" off={!number} onPress={() => act({ type: "pick", number })}>
        {number ? t("numbers.guess", { number }) : t("numbers.chooseFirst")}
      </Button>
    </>
  );
}
