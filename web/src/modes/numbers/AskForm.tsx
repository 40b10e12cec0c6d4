import type { Signal } from "@preact/signals";
import { RefreshCw } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { act } from "../../net/session";
import { MAX_CATEGORY } from "../../net/wire";
import { Avatar } from "../../people/Avatar";
import { nameOf, seatOf, type ViewProps } from "../../people/people";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import type { RoundProps } from "./state";

const SUGGESTED_AT_ONCE = 2;
/** More people than this are chosen from a list, which takes one line. */
const MOST_BUTTONS = 3;

interface WhomProps extends ViewProps {
  askable: string[];
  chosen?: string;
  onChoose: (id: string) => void;
}

function Whom({ view, askable, chosen, onChoose }: WhomProps): VNode {
  if (askable.length > MOST_BUTTONS) {
    return (
      <label class="select whom">
        {t("numbers.whom")} <Avatar face={seatOf(view, chosen)?.face} />
        <select value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
          {askable.map((id) => (
            <option key={id} value={id}>
              {nameOf(view, id)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <fieldset class="row spread whom" aria-label={t("numbers.whom")}>
      {askable.map((id) => (
        <Button key={id} repeats pressed={id === chosen} onPress={() => onChoose(id)}>
          <Avatar face={seatOf(view, id)?.face} /> <bdi>{nameOf(view, id)}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}

export function AskForm({ view, round, category }: RoundProps & { category: Signal<string> }): VNode {
  const { askable = [], suggestions = [] } = round;
  const [chosen, setChosen] = useState("");
  const [first, setFirst] = useState(0);
  const player = askable.includes(chosen) ? chosen : askable[0];
  const ready = category.value.trim() !== "";

  return (
    <Form onSubmit={() => act({ type: "ask", player, category: category.value })}>
      {askable.length > 1 && <Whom view={view} askable={askable} chosen={player} onChoose={setChosen} />}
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
          repeats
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
