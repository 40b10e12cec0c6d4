import type { VNode } from "preact";
import { recall, remember } from "../device/storage";
import { t } from "../i18n/i18n";
import { configure, intended } from "../net/settings";
import { DECKS, DEFAULT_DECKS, type DeckInfo } from "../net/wire";
import type { ViewProps } from "../people/people";
import { Switch } from "../ui/Choice";

interface DecksProps extends ViewProps {
  /** Undefined until the server has answered. */
  offered?: DeckInfo[];
}

function play({ view, offered }: DecksProps, wanted: readonly string[]): void {
  if (!wanted.length) remember("decksBefore", { [view.code]: intended(view).decks });
  // The server refuses a deck that it no longer has. One that only this language lacks stays chosen.
  const known = [...DECKS, ...(offered?.map(({ id }) => id) ?? wanted)];
  configure({ decks: wanted.filter((id) => known.includes(id)) });
}

export function Decks(props: DecksProps): VNode {
  const { decks, language } = intended(props.view);
  const toggle = (id: string): void =>
    play(props, decks.includes(id) ? decks.filter((each) => each !== id) : [...decks, id]);
  return (
    <fieldset class="choice">
      <legend>{t("cards.decks")}</legend>
      <div class="decks">
        {props.offered?.map(({ id, cards, extra, samples }) => (
          <label key={id} class={decks.includes(id) ? "deck in-play" : "deck"}>
            <span class="deck-name">
              <input type="checkbox" checked={decks.includes(id)} onChange={() => toggle(id)} />
              <bdi>{extra ? id : t(`deck.${id as (typeof DECKS)[number]}`)}</bdi> <small>{cards}</small>
            </span>
            {samples[0] && (
              <span class="sample" lang={language}>
                <bdi>{samples[0].left}</bdi> <bdi>{samples[0].right}</bdi>
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Puts every deck aside, and later brings back those that were in play. */
export function OnlyOwnCards(props: DecksProps): VNode | null {
  const { view } = props;
  const only = !intended(view).decks.length;
  const earlier = (): readonly string[] =>
    recall<Record<string, string[]>>("decksBefore")?.[view.code] ?? DEFAULT_DECKS;
  return only || view.ownCards ? (
    <Switch label={t("cards.only")} on={only} onChange={(on) => play(props, on ? [] : earlier())} />
  ) : null;
}
