import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Dial } from "../dial/Dial";
import { wedges, wedgeUnder } from "../dial/geometry";
import { t } from "../i18n/i18n";
import { LOOKS } from "../modes/looks";
import { BULLSEYE, MODES } from "../net/wire";
import { Clue } from "../play/Clue";
import { Button, Link } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Sheet, type SheetProps } from "../ui/Sheet";

const EXAMPLE_TARGET = 290;
const STEPS = ["choose", "clue", "guess", "reveal"] as const;
const TOPICS = ["atOnce", "hunches", "timers", "fair", "away", "table"] as const;

function Example(): VNode {
  const needle = useSignal(620);
  const open = useSignal(false);
  const under = open.value ? wedgeUnder(wedges(EXAMPLE_TARGET, BULLSEYE), needle.value) : undefined;
  return (
    <div class="example stack">
      <Clue by={t("how.example")} text={t("how.example.clue")} />
      <Dial
        needle={needle}
        card={{ left: t("how.example.left"), right: t("how.example.right") }}
        target={open.value ? EXAMPLE_TARGET : undefined}
        centre={BULLSEYE}
        hit={open.value ? needle.value : undefined}
        points={under?.value}
        onMove={(pos) => {
          needle.value = pos;
        }}
      />
      <p class="waiting" role="status">
        {open.value ? t("practice.points", { count: under?.value ?? 0 }) : t("how.example.try")}
      </p>
      <Button
        look="main"
        onPress={() => {
          open.value = !open.value;
        }}
      >
        {t(open.value ? "how.example.close" : "how.example.open")}
      </Button>
    </div>
  );
}

function Rules(): VNode {
  return (
    <>
      <Example />
      <ol class="steps">
        {STEPS.map((step) => (
          <li key={step}>
            <h2>{t(`how.${step}`)}</h2>
            <p>{t(`how.${step}.text`)}</p>
          </li>
        ))}
      </ol>
      {MODES.map((mode) => (
        <section key={mode} class="panel stack">
          <h2>
            <Icon of={LOOKS[mode].icon} /> {t(`mode.${mode}`)}
          </h2>
          <p>{t(`how.${mode}`)}</p>
        </section>
      ))}
      {TOPICS.map((topic) => (
        <section key={topic} class="stack">
          <h2>{t(`how.${topic}`)}</h2>
          <p>{t(`how.${topic}.text`)}</p>
        </section>
      ))}
    </>
  );
}

/** In a room the rules open over the game: another tab would put this one to sleep. */
export function RulesSheet({ onClose }: SheetProps): VNode {
  return (
    <Sheet title={t("howToPlay")} onClose={onClose}>
      <Rules />
    </Sheet>
  );
}

export function HowToPlay(): VNode {
  return (
    <Page look="how">
      <h1>{t("howToPlay")}</h1>
      <Rules />
      <Link to="practice">{t("home.practice")}</Link>
      <Link to="" look="main">
        {t("home.start")}
      </Link>
    </Page>
  );
}
