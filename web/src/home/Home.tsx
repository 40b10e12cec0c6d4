import { useSignal } from "@preact/signals";
import { BookOpen, Smartphone, Sparkles, Tv } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseWatchCode } from "../audience/watchCode";
import { codeHidden } from "../device/hiddenCode";
import { tokenFor } from "../device/identity";
import { Dial } from "../dial/Dial";
import { wedges, wedgeUnder } from "../dial/geometry";
import { MyRooms } from "../group/MyRooms";
import { explain, t } from "../i18n/i18n";
import { BULLSEYE, MAX_NAME } from "../net/wire";
import { Clue } from "../play/Clue";
import { go, parseCode } from "../router";
import { Button, Link } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Page, Problem } from "../ui/Page";
import { useDraft } from "../ui/useDraft";
import { createRoom, joinRoom, readDoor, seatNamed } from "./tickets";

const EXAMPLE_TARGET = 770;

/** One round in a picture. Its needle can be dragged, and scores. */
function Example(): VNode {
  const needle = useSignal(330);
  return (
    <div class="example">
      <Clue text={t("home.clue")} />
      <Dial
        needle={needle}
        card={{ left: t("home.left"), right: t("home.right") }}
        target={EXAMPLE_TARGET}
        centre={BULLSEYE}
        points={wedgeUnder(wedges(EXAMPLE_TARGET, BULLSEYE), needle.value)?.value}
        onMove={(pos) => {
          needle.value = pos;
        }}
      />
    </div>
  );
}

export function Home({ lost }: { lost: boolean }): VNode {
  const name = useDraft("name");
  const typedCode = useSignal("");
  const [problem, setProblem] = useState(lost ? t("home.badCode") : undefined);

  const start = async (): Promise<void> => {
    const { value, error } = await createRoom({ name: name.value });
    if (error) setProblem(explain(error));
    else go(value.code);
  };
  const join = async (): Promise<void> => {
    const watchCode = parseWatchCode(typedCode.value);
    if (watchCode) return go(watchCode);
    const code = parseCode(typedCode.value);
    if (!code) return setProblem(t("home.badCode"));
    const door = await readDoor(code);
    // The room's own page asks for a name, offers a seat that has this name, and lets people watch a locked room.
    const joins = name.value.trim() && !tokenFor(code) && !door.value?.closed && !seatNamed(door.value, name.value);
    const error = door.error ?? (joins ? (await joinRoom(code, name.value)).error : undefined);
    if (error) setProblem(explain(error));
    else go(code);
  };

  return (
    <Page look="home" home>
      <div class="hero">
        <h1 translate={false}>Wavelength</h1>
        <Example />
        <p>{t("home.tagline")}</p>
      </div>
      <div class="stack">
        <MyRooms />
        <Problem text={problem} />
        <Form class="way-in" onSubmit={start}>
          <Field label={t("yourName")} text={name} max={MAX_NAME} focus />
          <Button look="main" submit>
            {t("home.start")}
          </Button>
        </Form>
        <Form class={codeHidden.value ? "way-in concealed" : "way-in"} onSubmit={join}>
          <Field label={t("home.code")} text={typedCode} look="code" />
          <Button look="main teal" submit>
            {t("join")}
          </Button>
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
