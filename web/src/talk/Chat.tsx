import { Send } from "lucide";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act, send } from "../net/session";
import { MAX_CHAT, REACTIONS } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Sheet, type SheetProps } from "../ui/Sheet";
import { toast } from "../ui/Toast";
import { useDraft } from "../ui/useDraft";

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
  const react = (emoji: string): void => {
    if (!send({ type: "react", emoji })) toast(t("offline"));
    onClose();
  };

  return (
    <Sheet title={t("chat")} onClose={onClose}>
      <div class="chat-log" role="log">
        {view.chat?.map((line) => (
          <p key={line.id} class={line.player === view.you ? "said own" : "said"}>
            <bdi>{line.name}</bdi> <bdi>{line.text}</bdi>
          </p>
        )) ?? <p class="hint">{t("chat.empty")}</p>}
      </div>
      <div ref={end} class="stack">
        {can(view, "chat") ? (
          <>
            <div class="reactions">
              {REACTIONS.map((emoji) => (
                <Button key={emoji} look="round quiet" onPress={() => react(emoji)}>
                  {emoji}
                </Button>
              ))}
            </div>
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
