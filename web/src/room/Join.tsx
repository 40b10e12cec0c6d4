import { Eye } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { claimSeat, joinRoom, readDoor, seatNamed } from "../home/tickets";
import { explain, listOf, t } from "../i18n/i18n";
import type { Result } from "../net/api";
import { type Door, MAX_NAME, type Refusal, type Ticket } from "../net/wire";
import { Avatar } from "../people/Avatar";
import { aside } from "../play/aside";
import { Button, Link } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { lazy } from "../ui/lazy";
import { Page, Problem } from "../ui/Page";
import { useDraft } from "../ui/useDraft";
import { useFetched } from "../ui/useFetched";
import { Code } from "./Invite";

const SeatOffer = lazy(async () => (await import("./SeatOffer")).SeatOffer, ["seats"]);
const SeatList = lazy(async () => (await import("./SeatOffer")).SeatList, ["seats"]);

const DOOR_REFRESH_MS = 2500;
const FACES_SHOWN = 7;

interface JoinProps {
  code: string;
  farewell?: Refusal;
  onSeated: (token: string | undefined) => void;
  onWatch: () => void;
}

export function Join({ code, farewell, onSeated, onWatch }: JoinProps): VNode {
  const name = useDraft("name", "", new URLSearchParams(location.search).get("name"));
  const [refusal, setRefusal] = useState(farewell);
  const [listing, setListing] = useState(false);
  // Only a finished name is compared with the seats, since "Ana" may be the start of "Anabel".
  const [finished, setFinished] = useState(name.peek());
  // After a join whose answer was lost, the seat with this name is this browser's own.
  const [sent, setSent] = useState<string>();
  const door = useFetched<Door>(`rooms/${code}`, refusal, undefined, DOOR_REFRESH_MS);
  const problem = refusal?.reason === "room_deleted" ? refusal : (door?.error ?? refusal);
  const gone = problem?.code === "room_not_found" || problem?.code === "room_damaged";

  const players = door?.value?.players ?? [];
  const closed = door?.value?.closed;
  const namesake = name.value === finished && name.value !== sent && seatNamed(door?.value, finished);

  const enter = async (attempt: Promise<Result<Ticket>>): Promise<void> => {
    const { value, error } = await attempt;
    setRefusal(error);
    if (value) onSeated(value.token);
  };
  const claim = (player: string): Promise<void> => enter(claimSeat(code, player));
  const join = (): Promise<void> => {
    setSent(name.value);
    return enter(joinRoom(code, name.value));
  };
  const submit = async (): Promise<void> => {
    setFinished(name.value);
    const known = door?.value ?? (await readDoor(code)).value;
    if (name.value === sent || !seatNamed(known, name.value)) await join();
  };

  return (
    <Page look="narrow stack centred">
      <h1 dir="auto">
        {gone ? t("join.gone") : (door?.value?.group ?? (farewell || closed ? "Wavelength" : t("join.title")))}
      </h1>
      <Code code={code} />
      <Problem text={problem && explain(problem)} />
      {gone ? (
        <Link to="" look="main">
          {t("home")}
        </Link>
      ) : (
        <>
          <div class="inside">
            <div class="faces">
              {players.slice(0, FACES_SHOWN).map(({ id, face }) => (
                <Avatar key={id} face={face} />
              ))}
            </div>
            {closed ? (
              <p class="notice">{aside("join.closed")}</p>
            ) : (
              players.length > 0 && <p>{t("join.inside", { names: listOf(players.map((player) => player.name)) })}</p>
            )}
          </div>
          {!closed && (
            <Form onSubmit={submit}>
              <Field label={t("yourName")} text={name} max={MAX_NAME} focus />
              {!namesake && (
                <Button look="main" submit>
                  {t("join")}
                </Button>
              )}
            </Form>
          )}
          {namesake && (
            <SeatOffer key={namesake.id} seat={namesake} onClaim={claim} onJoin={closed ? undefined : join} />
          )}
          {!door?.value?.watchByLinkOnly && (
            <Button look="quiet" icon={Eye} onPress={onWatch}>
              {t("join.watch")}
            </Button>
          )}
          {!namesake && (
            <details open={listing} onToggle={(event) => setListing(event.currentTarget.open)}>
              <summary>{t("join.claim")}</summary>
              {listing && <SeatList seats={players} onClaim={claim} />}
            </details>
          )}
        </>
      )}
    </Page>
  );
}
