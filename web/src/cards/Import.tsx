import { FileUp } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, fromServer, t } from "../i18n/i18n";
import { type Result, request } from "../net/api";
import { type ImportResult, MAX_FILE_BYTES, type Note, type Refusal } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Page";
import { useDraft } from "../ui/useDraft";
import { Ends } from "./Ends";
import { addCards, labelOf } from "./edits";

const TYPING_PAUSE_MS = 400;
const PREVIEWED = 6;

function Notes({ notes }: { notes: Note[] }): VNode {
  return (
    <details open={notes.length <= PREVIEWED}>
      <summary>{t("import.notes", { count: notes.length })}</summary>
      <ul class="notes">
        {notes.map(({ line, kind, text, message }) => (
          <li key={`${line}${kind}${text}`}>
            <b>{t("import.line", { line })}</b> {fromServer(`note.${kind}`, message)} <q dir="auto">{text}</q>
          </li>
        ))}
      </ul>
    </details>
  );
}

function why(error: Refusal): string {
  return error.code === "bad_deck" ? fromServer(`problem.${error.reason}`, error.message) : explain(error);
}

async function read(body: Blob): Promise<Result<ImportResult>> {
  // The server would refuse it too, but only after a long upload.
  if (body.size > MAX_FILE_BYTES) return { error: { code: "", reason: "", message: t("import.tooBig") } };
  return request("decks/read", { method: "POST", body });
}

/** Sends pasted text or a file to the server's importer, and shows what it understood. */
export function Import(): VNode {
  const pasted = useDraft("cards");
  const [file, setFile] = useState<File>();
  const [result, setResult] = useState<Result<ImportResult>>();
  const text = pasted.value;

  useEffect(() => {
    let wanted = true;
    const body = file ?? (text.trim() ? new Blob([text]) : undefined);
    const show = (): void => void (body && read(body).then((answer) => wanted && setResult(answer)));
    const pause = setTimeout(show, file ? 0 : TYPING_PAUSE_MS);
    setResult(undefined);
    return () => {
      wanted = false;
      clearTimeout(pause);
    };
  }, [file, text]);

  const cards = result?.value?.cards ?? [];
  const notes = (result?.error ? result.notes : result?.value.notes) ?? [];
  const add = async (): Promise<void> => {
    if (await addCards(cards)) return;
    if (file) setFile(undefined);
    else pasted.value = "";
  };

  return (
    <div class="stack">
      <textarea
        class="field"
        rows={3}
        dir="auto"
        aria-label={t("import.paste")}
        placeholder={`${t("import.paste")}\n${t("import.example")}`}
        value={text}
        onInput={(event) => {
          setFile(undefined);
          pasted.value = event.currentTarget.value;
        }}
      />
      <label class="button file">
        <Icon of={FileUp} />
        {file?.name ?? t("import.file")}
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            setFile(input.files?.[0]);
            // Lets the same file be picked again after it was corrected.
            input.value = "";
          }}
        />
      </label>
      <Problem text={result?.error && why(result.error)} />
      {cards.length > 0 && (
        <ul class="preview">
          {cards.slice(0, PREVIEWED).map((card) => (
            <li key={labelOf(card)}>
              <Ends card={card} />
            </li>
          ))}
          {cards.length > PREVIEWED && <li>+{cards.length - PREVIEWED}</li>}
        </ul>
      )}
      {notes.length > 0 && <Notes notes={notes} />}
      {cards.length > 0 && (
        <Button look="main" onPress={add}>
          {t("import.add", { count: cards.length })}
        </Button>
      )}
    </div>
  );
}
