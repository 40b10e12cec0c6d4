import { Check, Dices } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { act } from "../../net/session";
import type { NumberRound } from "../../net/wire";
import { Button } from "../../ui/Button";
import { holdTaps } from "../../ui/tapGuard";
import { numbersOf, type RoundProps } from "./state";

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
          repeats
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

/** While the secret is covered, only a number that this player has just tapped is shown. */
export function Agreeing({ view, round, covered }: RoundProps & { covered: boolean }): VNode {
  const [own, setOwn] = useState<number>();
  useEffect(() => {
    // A tap on Agree that lands just after a friend's proposal was meant for the old number.
    if (round.secret) holdTaps();
    setOwn(undefined);
  }, [round.secret]);
  const number = own ?? round.secret;
  const shown = covered ? own : number;
  const proposing = number !== round.secret;
  const agreed = !proposing && !!view.you && !!round.agreed?.includes(view.you);

  let label = t("numbers.chooseFirst");
  if (agreed) label = shown ? t("numbers.agreed", { number: shown }) : t("numbers.agreedCovered");
  else if (shown) label = t(proposing && !view.oneDevice ? "numbers.propose" : "numbers.agreeOn", { number: shown });
  else if (number) label = t("numbers.agreeCovered");

  const roll = (): unknown => {
    setOwn(undefined);
    return act({ type: "propose", roll: true });
  };
  return (
    <>
      <Pad round={round} chosen={shown} onChoose={setOwn} />
      <div class="row spread">
        <Button icon={Dices} onPress={roll}>
          {t("numbers.roll")}
        </Button>
        <Button
          look="main"
          icon={agreed ? Check : undefined}
          off={!number || agreed}
          onPress={() => act({ type: proposing ? "propose" : "agree", number })}
        >
          {label}
        </Button>
      </div>
    </>
  );
}

export function Picking({ round }: RoundProps): VNode {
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
