import { Eye } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { claimSeat, joinRoom } from "../home/tickets";
import { explain, listOf, t } from "../i18n/i18n";
import type { Result } from "../net/api";
import { type Door, MAX_NAME, type Refusal, type Ticket } from "../net/wire";
import { Button, Link } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Page, Problem } from "../ui/Page";
import { useDraft } from "../ui/useDraft";
import { useFetched } from "../ui/useFetched";
import { Code } from "./Invite";

interface JoinProps {
  code: string;
  farewell?: Refusal;
  onSeated: (token: string | undefined) => void;
  onWatch: () => void;
}

export function Join({ code, farewell, onSeated, onWatch }: JoinProps): VNode {
  const name = useDraft("name");
  const [refusal, setRefusal] = useState(farewell);
  const [asked, setAsked] = useState(0);
  // The form does not wait for this: it only adds who is inside.
  const door = useFetched<Door>(`rooms/${code}`, asked);
  const players = door?.value?.players ?? [];
  const away = players.filter((player) => !player.present);
  const namesake = away.find((player) => player.name.toLowerCase() === name.value.trim().toLowerCase());
  const problem = door?.error ?? refusal;
  const gone = problem?.code === "room_not_found" || problem?.code === "room_damaged";

  const enter = async (attempt: Promise<Result<Ticket>>): Promise<void> => {
    const { value, error } = await attempt;
    setRefusal(error);
    if (value) onSeated(value.token);
    else setAsked(asked + 1);
  };

  return (
    <Page look="narrow stack centred">
      <h1>{gone ? t("join.gone") : farewell || door?.value?.closed ? "Wavelength" : t("join.title")}</h1>
      <Code code={code} />
      <Problem text={problem && explain(problem)} />
      {gone ? (
        <Link to="" look="main">
          {t("home")}
        </Link>
      ) : (
        <>
          <p class="reserved">
            {players.length > 0 && t("join.inside", { names: listOf(players.map((player) => player.name)) })}
          </p>
          {door?.value?.closed ? (
            <p class="notice">{t("join.closed")}</p>
          ) : (
            <Form onSubmit={() => enter(joinRoom(code, name.value))}>
              <Field label={t("yourName")} text={name} max={MAX_NAME} focus />
              {namesake && (
                <Button look="main" onPress={() => enter(claimSeat(code, namesake.id))}>
                  {t("join.retake", { name: namesake.name })}
                </Button>
              )}
              <Button look={namesake ? "" : "main"} submit>
                {t("join")}
              </Button>
            </Form>
          )}
          <Button look="quiet" icon={Eye} onPress={onWatch}>
            {t("join.watch")}
          </Button>
          {players.length > 0 && (
            <details class="stack" onToggle={() => setAsked(asked + 1)}>
              <summary>{t("join.claim")}</summary>
              <div class="stack">
                <p class="hint">{t(away.length ? "join.claimHow" : "join.claimNone")}</p>
                {away.map((player) => (
                  <Button key={player.id} onPress={() => enter(claimSeat(code, player.id))}>
                    {t("iAm", { name: player.name })}
                  </Button>
                ))}
              </div>
            </details>
          )}
        </>
      )}
    </Page>
  );
}
