import { Send, Trash2 } from "lucide";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { type ChatLine, MAX_CHAT } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { useDraft } from "../ui/useDraft";
import { Reactions } from "./Reactions";
import { Line } from "./Said";

function LoggedLine({ view, line }: ViewProps & { line: ChatLine }): VNode {
  const said = <Line view={view} line={line} />;
  if (!can(view, "deleteChat")) return said;
  const label = t("chat.delete", { name: line.name });
  return (
    <div class="deletable">
      {said}
      <Button
        look="round quiet"
        icon={Trash2}
        label={label}
        onPress={() => act({ type: "deleteChat", line: line.id })}
      />
    </div>
  );
}

export function Chat({ view, onClose }: ViewProps & SheetProps): VNode {
  const text = useDraft("chat", view.code);
  const end = useRef<HTMLDivElement>(null);
  const lastLine = view.chat?.at(-1)?.id;
  useEffect(() => {
    end.current?.scrollIntoView({ block: "nearest" });
  }, [lastLine]);

  const say = async (): Promise<void> => {
    const said = text.peek();
    if (!(await act({ type: "chat", text: said })) && text.peek().startsWith(said)) {
      text.value = text.peek().slice(said.length);
    }
  };

  return (
    <Sheet title={t("chat")} onClose={onClose}>
      <div class="chat-log" role="log">
        {view.chat?.map((line) => <LoggedLine key={line.id} view={view} line={line} />) ?? (
          <p class="hint">{t("chat.empty")}</p>
        )}
      </div>
      <div ref={end} class="stack">
        {can(view, "chat") ? (
          <>
            <Reactions onSent={onClose} />
            <Form class="inline" onSubmit={say}>
              <Field label={t("chat.field")} text={text} max={MAX_CHAT} focus />
              <Button look="main round" submit icon={Send} label={t("chat.send")} />
            </Form>
          </>
        ) : (
          <p class="notice">{t(view.you ? "chat.silent" : "chat.watcher")}</p>
        )}
      </div>
    </Sheet>
  );
}
