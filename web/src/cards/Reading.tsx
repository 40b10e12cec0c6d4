import type { VNode } from "preact";
import { t } from "../i18n/i18n";
import type { Column } from "../net/wire";

const ENCODINGS = {
  "windows-1252": "Windows-1252 (é ñ ü)",
  macintosh: "Mac Roman (é ñ ü)",
  "windows-1250": "Windows-1250 (ł ż č)",
  "windows-1251": "Windows-1251 (я ж ы)",
  shift_jis: "Shift-JIS (日本語)",
  gb18030: "GB18030 (中文)",
  "euc-kr": "EUC-KR (한국어)",
  "utf-16le": "UTF-16 LE",
  "utf-16be": "UTF-16 BE",
};

/** Lets the host name a file's encoding, which the server can only guess. The empty value leaves it to the server. */
export function EncodingPicker({ value, onPick }: { value: string; onPick: (encoding: string) => void }): VNode {
  return (
    <label class="reading">
      {t("columns.letters")}
      <select class="field" value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {Object.entries({ "": t("columns.guessed"), ...ENCODINGS }).map(([encoding, name]) => (
          <option key={encoding} value={encoding}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const UNPICKED = 0;

interface ColumnsProps {
  columns: Column[];
  ends: number[];
  onPick: (ends: number[]) => void;
}

export function ColumnPicker({ columns, ends, onPick }: ColumnsProps): VNode {
  return (
    <fieldset class="choice reading">
      <legend>{t("columns.pick")}</legend>
      {(["cards.left", "cards.right"] as const).map((name, side) => (
        <label key={name}>
          {t(name)}
          <select
            class="field"
            value={ends[side]}
            onChange={({ currentTarget }) =>
              onPick(ends.map((end, i) => (i === side ? Number(currentTarget.value) : end)))
            }
          >
            {ends[side] === UNPICKED && <option value={UNPICKED}>…</option>}
            {columns.map(({ number, samples }) => (
              <option key={number} value={number}>
                {number}: {samples.join(", ")}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
