import type { VNode } from "preact";
import { t } from "../../i18n/i18n";
import type { ClueResult } from "../../net/wire";
import { nameOf, personOf } from "../../people/people";
import { byDistance } from "../../play/Needles";
import { dialEntry } from "../../recap/dialEntry";
import { newOn, type Seen } from "./seen";
import type { OwnPaceProps } from "./state";

const MOST_TAGS = 4;

interface CluesProps extends OwnPaceProps {
  results: ClueResult[];
  /** With it, only the needles that are new get a tag. */
  seen?: Seen;
  look?: string;
}

/** Clues that this player wrote or guessed, each on a small dial, with the closest needles named. */
export function Clues({ view, results, seen, look = "" }: CluesProps): VNode | null {
  if (!results.length) return null;
  const cards = results.map((result) => {
    const all = byDistance(result.needles, result.target);
    const named = seen ? all.filter(({ id }) => newOn(result, seen, view.you).includes(id)) : all;
    const tagged = named.filter(({ id }, place) => place < MOST_TAGS || id === view.you);
    const count = named.length - tagged.length;
    return dialEntry({
      ...result,

      psychic: personOf(view, result.psychic) ?? { name: result.psychicName },
      needles: all.map(({ id, pos }) => ({ person: personOf(view, id) ?? { name: "" }, pos })),
      tags: tagged.map(({ id, points }) => ({
        team: id === view.you ? ("teal" as const) : ("group" as const),
        text: t("overview.needle", { name: nameOf(view, id), points }),
      })),
      footnote: all.length ? (count ? `+ ${t("list.others", { count })}` : "") : t("overview.noNeedle"),
    }).card;
  });
  return <ol class={`history ${look}`}>{cards}</ol>;
}
