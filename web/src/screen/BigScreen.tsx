import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createRoom } from "../home/tickets";
import { explain, t } from "../i18n/i18n";
import type { Refusal } from "../net/wire";
import { parseCode } from "../router";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Page, Problem } from "../ui/Page";
import { addressedCode, setAddress } from "./address";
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
  const open = async (): Promise<void> => {
    const { value, error } = await createRoom({ screen: true });
    if (error) out(error);
    else setCode(value.code);
  };
  const show = (): void => {
    const wanted = parseCode(typed.value);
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
      <Button look="main" onPress={open}>
        {t("screen.open")}
      </Button>
      <Form class="inline" onSubmit={show}>
        <Field label={t("home.code")} text={typed} look="code" />
        <Button submit>{t("screen.show")}</Button>
      </Form>
    </Page>
  );
}
