import { RefreshCw } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { act } from "../../net/session";
import { MAX_CATEGORY } from "../../net/wire";
import { nameOf } from "../../people/people";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Field, Form } from "../../ui/Form";
import { useDraft } from "../../ui/useDraft";
import type { NumberProps } from "./NumberGame";

const SUGGESTED_AT_ONCE = 2;

export function AskForm({ view, round }: NumberProps): VNode {
  const { askable = [], suggestions = [] } = round;
  const category = useDraft("category", `${view.code}/${round.number}/${round.trail?.length}`);
  const [chosen, setChosen] = useState("");
  const [first, setFirst] = useState(0);
  const player = askable.includes(chosen) ? chosen : askable[0];
  const ready = category.value.trim() !== "";

  return (
    <Form onSubmit={() => act({ type: "ask", player, category: category.value })}>
      {askable.length > 1 && (
        <Choice
          legend={t("numbers.whom")}
          options={askable}
          value={player ?? ""}
          name={(id) => nameOf(view, id)}
          onChange={setChosen}
        />
      )}
      <div class="suggestions">
        {suggestions.slice(first, first + SUGGESTED_AT_ONCE).map((suggestion) => (
          <Button
            key={suggestion}
            pressed={suggestion === category.value}
            onPress={() => {
              category.value = suggestion;
            }}
          >
            {suggestion}
          </Button>
        ))}
        <Button
          look="round quiet"
          icon={RefreshCw}
          label={t("numbers.moreIdeas")}
          onPress={() => setFirst((first + SUGGESTED_AT_ONCE) % suggestions.length)}
        />
      </div>
      <Field label={t("numbers.category")} text={category} max={MAX_CATEGORY} />
      <Button look="main" submit off={!ready}>
        {ready ? t("numbers.askPlayer", { name: nameOf(view, player) }) : t("numbers.categoryFirst")}
      </Button>
    </Form>
  );
}
