import { useEffect } from "preact/hooks";
import { t } from "../i18n/i18n";

/** Says in the tab's title how many clues wait, and where. It needs the messages "turn". */
export function useTurnTitle(pending: number | undefined, where = "Wavelength"): void {
  const title = pending && `${t("yourTurn", { count: pending })} · ${where}`;
  useEffect(() => {
    if (!title) return;
    document.title = title;
    return () => {
      document.title = "Wavelength";
    };
  }, [title]);
}
