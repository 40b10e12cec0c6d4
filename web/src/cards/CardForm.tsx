import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import { type Card, MAX_LABEL, type Refusal } from "../net/wire";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";

interface CardFormProps {
  card?: Card;
  verb: string;
  onSubmit: (card: Card) => Promise<Refusal | undefined>;
  onCancel?: () => void;
}

export function CardForm({ card, verb, onSubmit, onCancel }: CardFormProps): VNode {
  const left = useSignal(card?.left ?? "");
  const right = useSignal(card?.right ?? "");
  const submit = async (): Promise<void> => {
    if (!(await onSubmit({ left: left.value, right: right.value }))) left.value = right.value = "";
  };
  return (
    <Form class="card-form grow" onSubmit={submit}>
      <Field label={t("cards.left")} text={left} max={MAX_LABEL} focus={!!card} />
      <Field label={t("cards.right")} text={right} max={MAX_LABEL} />
      <Button submit>{verb}</Button>
      {onCancel && <Button onPress={onCancel}>{t("cancel")}</Button>}
    </Form>
  );
}
