import { t } from "../i18n/i18n";
import { toast } from "../ui/Toast";

/** Copies text and says so. Plain http has no clipboard API, so it goes through a field. */
export function copy(text: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  // Nothing outside the top sheet can be selected.
  ([...document.querySelectorAll("dialog")].pop() ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  if (document.execCommand("copy")) toast(t("invite.copied"));
  field.remove();
  focused?.focus({ preventScroll: true });
}
