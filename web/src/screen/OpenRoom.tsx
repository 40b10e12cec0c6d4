import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { codeHidden, hideCode } from "../device/hiddenCode";
import { createRoom } from "../home/tickets";
import { t } from "../i18n/i18n";
import { MAX_NAME, type Refusal } from "../net/wire";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choice";
import { Field, Form } from "../ui/Form";
import { useDraft } from "../ui/useDraft";

interface OpenRoomProps {
  onOpened: (code: string) => void;
  onRefused: (why: Refusal) => void;
}

/** Opens a room on the big screen. Its host is the first to join, or this screen, which then takes a seat and sits out. */
export function OpenRoom({ onOpened, onRefused }: OpenRoomProps): VNode {
  const [hosting, setHosting] = useState(false);
  const name = useDraft("name");
  const open = async (): Promise<void> => {
    const { value, error } = await createRoom(hosting ? { name: name.value, out: true } : { screen: true });
    if (error) onRefused(error);
    else (hosting ? go : onOpened)(value.code);
  };
  return (
    <Form onSubmit={open}>
      <div>
        <Switch label={t("code.hide")} on={codeHidden.value} onChange={hideCode} />
        <Switch label={t("screen.asHost")} on={hosting} onChange={setHosting} />
      </div>
      {hosting && (
        <>
          <p class="hint">{t("screen.asHost.how")}</p>
          <Field label={t("yourName")} text={name} max={MAX_NAME} focus />
        </>
      )}
      <Button look="main" submit>
        {t("screen.open")}
      </Button>
    </Form>
  );
}
