import type { VNode } from "preact";
import { Ends } from "../cards/Ends";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import type { Claim, HeldClue } from "../net/wire";
import { nameOf, type ViewProps } from "../people/people";
import { SeatRequests } from "../room/SeatRequests";
import { Button } from "../ui/Button";
import { Queue, type Request } from "./Queue";

function Newcomers({ view, claims }: ViewProps & { claims: Claim[] }): VNode {
  const requests = claims.map(
    ({ id, name = "" }): Request => ({
      id,
      content: t("admit.asks", { name }),
      allow: { type: "approve", claim: id },
      refuse: { type: "deny", claim: id },
    }),
  );
  // The server seats all who wait when admitting is switched off.
  const admitAll = (): Promise<unknown> => Promise.all([false, true].map((on) => act({ type: "admit", on })));
  return (
    <Queue
      view={view}
      requests={requests}
      title={t("admit.title")}
      summary={t("admit.count", { count: claims.length })}
    >
      {claims.length > 1 && (
        <Button look="main" onPress={admitAll}>
          {t("admit.all")}
        </Button>
      )}
    </Queue>
  );
}

function HeldClues({ view, clues }: ViewProps & { clues: HeldClue[] }): VNode {
  const requests = clues.map(
    ({ id, player, text, card }): Request => ({
      id,
      content: (
        <>
          <small>
            {t("clueBy", { name: nameOf(view, player) })}
            {card && (
              <>
                {" "}
                · <Ends card={card} />
              </>
            )}
          </small>
          <bdi class="display">{text}</bdi>
        </>
      ),
      allow: { type: "approveClue", clue: id },
      refuse: { type: "rejectClue", clue: id },
    }),
  );
  return (
    <Queue view={view} requests={requests} title={t("held.title")} summary={t("held.count", { count: clues.length })} />
  );
}

/** Everything that waits for the host: other devices, newcomers and clues. */
export function Requests({ view }: ViewProps): VNode {
  const newcomers = view.claims?.filter(({ name }) => name) ?? [];
  const forSeats = view.claims?.filter(({ name }) => !name) ?? [];
  return (
    <>
      {forSeats.length > 0 && <SeatRequests view={view} claims={forSeats} />}
      {newcomers.length > 0 && <Newcomers view={view} claims={newcomers} />}
      {view.heldClues && <HeldClues view={view} clues={view.heldClues} />}
    </>
  );
}
