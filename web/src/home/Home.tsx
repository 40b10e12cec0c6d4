import { useSignal } from "@preact/signals";
import { BookOpen, Play, Smartphone, Sparkles, Tv } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetSeat, seats } from "../device/identity";
import { Dial } from "../dial/Dial";
import { explain, t } from "../i18n/i18n";
import { BULLSEYE, type Door, MAX_NAME, type Ticket } from "../net/wire";
import { go, parseCode } from "../router";
import { Button, Link } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Page, Problem } from "../ui/Page";
import { useDraft } from "../ui/useDraft";
import { useFetched } from "../ui/useFetched";
import { createRoom, joinRoom } from "./tickets";

const TOY_TARGET = 715;

function Toy(): VNode {
  const needle = useSignal(330);
  return (
    <Dial
      needle={needle}
      target={TOY_TARGET}
      centre={BULLSEYE}
      onMove={(pos) => {
        needle.value = pos;
      }}
    />
  );
}

// Shown before the server answers, so that the form below it does not jump.
function WayBack({ seat: { code, token } }: { seat: Ticket }): VNode | null {
  const gone = useFetched<Door>(`rooms/${code}`)?.error?.code === "room_not_found";
  useEffect(() => {
    if (gone) forgetSeat(token);
  }, [gone, token]);
  return gone ? null : (
    <Link to={code} look="main teal" icon={Play}>
      {t("home.back", { code })}
    </Link>
  );
}

export function Home({ lost }: { lost: boolean }): VNode {
  const name = useDraft("name");
  const typedCode = useSignal("");
  const [problem, setProblem] = useState(lost ? t("home.badCode") : undefined);
  const lastSeat = seats()[0];

  const start = async (): Promise<void> => {
    const { value, error } = await createRoom({ name: name.value });
    if (error) setProblem(explain(error));
    else go(value.code);
  };
  const join = async (): Promise<void> => {
    const code = parseCode(typedCode.value);
    if (!code) return setProblem(t("home.badCode"));
    const seated = seats().some((seat) => seat.code === code);
    const error = name.value.trim() && !seated ? (await joinRoom(code, name.value)).error : undefined;
    // A locked room can still be watched, which its own page offers.
    if (error && error.code !== "room_locked") setProblem(explain(error));
    else go(code);
  };

  return (
    <Page look="home" home>
      <div class="hero">
        <Toy />
        <h1>Wavelength</h1>
        <p>{t("home.tagline")}</p>
      </div>
      <div class="stack">
        {lastSeat && <WayBack key={lastSeat.code} seat={lastSeat} />}
        <Problem text={problem} />
        <Form onSubmit={start}>
          <Field label={t("yourName")} text={name} max={MAX_NAME} focus />
          <Button look="main" submit>
            {t("home.start")}
          </Button>
        </Form>
        <Form class="inline" onSubmit={join}>
          <Field label={t("home.code")} text={typedCode} look="code" />
          <Button submit>{t("join")}</Button>
        </Form>
        <nav class="tiles">
          <Link to="practice" icon={Sparkles}>
            {t("home.practice")}
          </Link>
          <Link to="how-to-play" icon={BookOpen}>
            {t("howToPlay")}
          </Link>
          <Link to="one-device" icon={Smartphone}>
            {t("home.oneDevice")}
          </Link>
          <Link to="screen" icon={Tv}>
            {t("bigScreen")}
          </Link>
        </nav>
      </div>
    </Page>
  );
}
