import { useSignal } from "@preact/signals";
import { type IconNode, RotateCcw, Trash2 } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { act } from "../net/session";
import { MAX_GROUP, type Move } from "../net/wire";
import { can, type ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { Field, Form } from "../ui/Form";
import { Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";

export function NameForm({ view }: ViewProps): VNode | null {
  const name = useSignal(view.group ?? "");
  if (!can(view, "nameGroup")) return null;
  const save = async (): Promise<void> => {
    if (!(await act({ type: "nameGroup", name: name.value }))) toast(t("group.saved"));
  };
  return (
    <Form class="inline" onSubmit={save}>
      <Field label={t("group.name")} text={name} max={MAX_GROUP} />
      <Button submit>{t("group.save")}</Button>
    </Form>
  );
}

interface AskProps extends ViewProps {
  move: Move;
  icon: IconNode;
  text: string;
  question: string;
  yes: string;
  no: string;
  /** What the move loses. */
  children: ComponentChildren;
}

/** A button for a move that cannot be undone. It asks first. */
function AskFirst({ view, move, icon, text, question, yes, no, children }: AskProps): VNode | null {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  if (!can(view, move)) return null;
  return (
    <>
      <Button icon={icon} onPress={() => setAsking(true)}>
        {text}
      </Button>
      {asking && (
        <Sheet title={question} onClose={close}>
          {children}
          <Button look="danger" icon={icon} onPress={() => act({ type: move }).then(close)}>
            {yes}
          </Button>
          <Button look="main" onPress={close}>
            {no}
          </Button>
        </Sheet>
      )}
    </>
  );
}

export function NewSeason({ view }: ViewProps): VNode {
  const number = view.season + 1;
  return (
    <AskFirst
      view={view}
      move="newSeason"
      icon={RotateCcw}
      text={t("season.new")}
      question={t("season.new.ask", { number })}
      yes={t("season.new.yes", { number })}
      no={t("season.new.no")}
    >
      <p>{t("season.new.loses")}</p>
    </AskFirst>
  );
}

export function DeleteRoom({ view, games }: ViewProps & { games: number }): VNode {
  const playing = view.phase !== "lobby" && view.phase !== "over";
  const losses = [
    t("delete.seats", { count: view.players.length }),
    playing && t("delete.playing"),
    games && t("delete.games", { count: games }),
    view.ownCards && t("delete.cards", { count: view.ownCards }),
  ];
  return (
    <AskFirst
      view={view}
      move="deleteRoom"
      icon={Trash2}
      text={t("delete")}
      question={t("delete.ask")}
      yes={t("delete.yes")}
      no={t("delete.no")}
    >
      <p>{t("delete.loses")}</p>
      <ul class="losses">{losses.map((loss) => loss && <li key={loss}>{loss}</li>).filter(Boolean)}</ul>
    </AskFirst>
  );
}
