import { t } from "../../i18n/i18n";
import type { NumberRound, State } from "../../net/wire";
import { seatOf } from "../../people/people";
import type { Words } from "../../play/Prompt";

/** What the top of the screen tells this viewer. name is the guesser's. */
export function wordsFor(view: State, round: NumberRound, name: string): Words {
  const { max } = round;
  const step = round.trail?.at(-1);
  const guessing = view.you === round.guesser;
  const scale = t("numbers.scale", { max });
  if (view.phase === "reveal") {
    return round.found
      ? [
          t("numbers.found", { name }),
          t("numbers.foundIn", { count: (round.trail?.length ?? 0) + (round.earlier ?? 0) }),
        ]
      : [t("numbers.gaveUp", { name })];
  }
  if (!seatOf(view, round.guesser)?.present) return [t("prompt.away", { name }), t("prompt.away.how")];
  switch (view.phase) {
    case "agree":
      if (view.oneDevice) return [t("numbers.lookAway", { name }), t("numbers.lookAway.how")];
      if (guessing) return [t("numbers.youGuess"), t("numbers.youGuess.how")];
      return [t(view.you ? "numbers.agree" : "numbers.agreeing", { name }), scale];
    case "ask": {
      const missed = step?.pick ? t("numbers.wrong", { number: step.pick }) : "";
      if (guessing) {
        return [missed || t("numbers.ask"), t("numbers.ask.how")];
      }
      return missed ? [missed, t("numbers.asking", { name })] : [t("numbers.asking", { name })];
    }
    case "answer": {
      const asked = { name: step?.name ?? "" };
      if (view.you !== step?.player) return [t("prompt.cluing", asked), scale];
      return [t("numbers.answer"), t("numbers.answer.how", { max })];
    }
    default:
      return [guessing ? t("numbers.pick") : t("numbers.picking", { name }), scale];
  }
}
