import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { codeHidden } from "../device/hiddenCode";
import { explain, t } from "../i18n/i18n";
import type { Refusal } from "../net/wire";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Page, Problem } from "../ui/Page";
import { addressedCode, parseEitherCode, setAddress } from "./address";
import { OpenRoom } from "./OpenRoom";
import { Show } from "./Show";

/** Shows the room that the address names, or asks for one. */
export function BigScreen(): VNode {
  const [code, setCode] = useState(addressedCode);
  const [problem, setProblem] = useState<string>();
  const typed = useSignal("");
  useEffect(() => {
    const follow = (): void => setCode(addressedCode());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const out = (why?: Refusal): void => {
    setAddress(undefined);
    setCode(undefined);
    setProblem(why && explain(why));
  };
  const show = (): void => {
    const wanted = parseEitherCode(typed.value);
    setProblem(wanted ? undefined : t("home.badCode"));
    setCode(wanted);
  };

  return code ? (
    <Show key={code} code={code} onOut={out} />
  ) : (
    <Page look="narrow stack">
      <h1>{t("bigScreen")}</h1>
      <p>{t("screen.about")}</p>
      <Problem text={problem} />
      <OpenRoom onOpened={setCode} onRefused={out} />
      <p class="hint">{t("screen.existing")}</p>
      <Form class={codeHidden.value ? "inline concealed" : "inline"} onSubmit={show}>
        <Field label={t("home.code")} text={typed} look="code" />
        <Button submit>{t("screen.show")}</Button>
      </Form>
    </Page>
  );
}
