import { FileUp } from "lucide";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, fromServer, t } from "../i18n/i18n";
import { type Result, request } from "../net/api";
import { type BadDeck, type ImportResult, MAX_FILE_BYTES, type Note, type Refusal } from "../net/wire";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Page";
import { useDraft } from "../ui/useDraft";
import { Ends } from "./Ends";
import { addCards, labelOf } from "./edits";
import { ColumnPicker, EncodingPicker, UNPICKED } from "./Reading";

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

/** What the host has said about how to read a list. */
interface Choices {
  ends?: number[];
  encoding?: string;
}

async function read(source: Blob, { ends = [], encoding }: Choices): Promise<Result<ImportResult>> {
  // The server would refuse it too, but only after a long upload.
  if (source.size > MAX_FILE_BYTES) return { error: { code: "", reason: "", message: t("import.tooBig") } };
  const body = encoding ? new TextDecoder(encoding).decode(await source.arrayBuffer()) : source;
  return request(`decks/read?columns=${ends.includes(UNPICKED) ? "" : ends}`, { method: "POST", body });
}

/** Sends pasted text or a file to the server's importer, and shows what it understood. */
export function Import(): VNode {
  const pasted = useDraft("cards");
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState<Choices>({});
  const [answer, setAnswer] = useState<{ result: Result<ImportResult>; to: Choices }>();
  const text = pasted.value;

  useEffect(() => {
    let wanted = true;
    const body = file ?? (text.trim() ? new Blob([text]) : undefined);
    const show = (): void =>
      void (body && read(body, choices).then((result) => wanted && setAnswer({ result, to: choices })));
    const pause = setTimeout(show, file ? 0 : TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(pause);
    };
  }, [file, text, choices]);

  const startOver = (picked?: File): void => {
    setFile(picked);
    setChoices({});
    setAnswer(undefined);
  };
  const result = answer?.result;
  const found: Partial<ImportResult & BadDeck> = result?.value ?? result ?? {};
  const { cards = [], notes = [], columns, ends, error } = found;
  const guessed = (kind: Note["kind"]): boolean => notes.some((note) => note.kind === kind);
  const mayBeMisread = choices.encoding !== undefined || guessed("encoding") || error?.reason === "unreadable";
  const add = async (): Promise<void> => {
    if (await addCards(cards)) return;
    if (!file) pasted.value = "";
    startOver();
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
          startOver();
          pasted.value = event.currentTarget.value;
        }}
      />
      <label class="button file">
        <Icon of={FileUp} />
        {file?.name ?? t("import.file")}
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            startOver(input.files?.[0]);
            // Lets the same file be picked again after it was corrected.
            input.value = "";
          }}
        />
      </label>
      <Problem text={error && why(error)} />
      {error && ["offline", "unavailable", "rate_limited"].includes(error.code) && (
        <Button off={answer?.to !== choices} onPress={() => setChoices({ ...choices })}>
          {t("columns.again")}
        </Button>
      )}
      {cards.length > 0 && (guessed("ambiguous") || guessed("encoding")) && <p class="notice">{t("columns.check")}</p>}
      {file && mayBeMisread && (
        <EncodingPicker value={choices.encoding ?? ""} onPick={(encoding) => setChoices({ encoding })} />
      )}
      {columns && ends && (
        <ColumnPicker
          columns={columns}
          // After a refusal nothing is picked, so that the host can also insist on the guess.
          ends={choices.ends ?? (error ? [UNPICKED, UNPICKED] : ends)}
          onPick={(picked) => setChoices({ ...choices, ends: picked })}
        />
      )}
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
        <Button look="main" off={answer?.to !== choices} onPress={add}>
          {t("import.add", { count: cards.length })}
        </Button>
      )}
    </div>
  );
}
