import { useSignal } from "@preact/signals";
import { Plus, X } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../device/storage";
import { MyRooms } from "../group/MyRooms";
import { explain, t } from "../i18n/i18n";
import { MAX_NAME } from "../net/wire";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Page, Problem } from "../ui/Page";
import { toast } from "../ui/Toast";
import { createRoom } from "./tickets";

function savedNames(): string[] {
  return recall<string[]>("table") ?? [];
}

export function OneDeviceSetup(): VNode {
  const [names, setNames] = useState(savedNames);
  const [problem, setProblem] = useState<string>();
  const typed = useSignal("");
  // A name that was typed but not added counts too.
  const everyone = typed.value.trim() ? [...names, typed.value.trim()] : names;

  const keep = (list: string[]): void => {
    setNames(list);
    remember("table", list);
  };
  const add = (): void => {
    keep(everyone);
    typed.value = "";
  };
  const remove = (name: string, place: number): void => {
    keep(names.filter((_, i) => i !== place));
    toast(t("removed", { name }), () => {
      const latest = savedNames();
      keep([...latest.slice(0, place), name, ...latest.slice(place)]);
    });
  };
  const open = async (): Promise<void> => {
    add();
    const { value, error } = await createRoom({ name: everyone[0], friends: everyone.slice(1) });
    if (error) setProblem(explain(error));
    else go(value.code);
  };

  return (
    <Page look="narrow stack">
      <h1>{t("home.oneDevice")}</h1>
      <p>{t("oneDevice.about")}</p>
      <MyRooms />
      <Form class="inline" onSubmit={add}>
        <Field label={t("oneDevice.name")} text={typed} max={MAX_NAME} focus />
        <Button submit icon={Plus}>
          {t("add")}
        </Button>
      </Form>
      <ul class="rows">
        {names.map((name, i) => (
          <li key={`${i}${name}`}>
            <bdi class="grow">{name}</bdi>
            <Button look="round quiet" icon={X} label={t("people.remove", { name })} onPress={() => remove(name, i)} />
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      <Button look="main" off={everyone.length < 2} onPress={open}>
        {t(everyone.length < 2 ? "oneDevice.needTwo" : "oneDevice.go")}
      </Button>
    </Page>
  );
}
