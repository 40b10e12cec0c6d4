import { Languages } from "lucide";
import type { VNode } from "preact";
import { LANGUAGES } from "../net/wire";
import { Icon } from "../ui/Icon";
import { chooseLanguage, type Language, language, t } from "./i18n";

/** Each language's name for itself. */
export const LANGUAGE_NAMES = Object.fromEntries(
  LANGUAGES.map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return [tag, name.charAt(0).toUpperCase() + name.slice(1)];
  }),
) as Record<Language, string>;

export function LanguageSelect(): VNode {
  return (
    <label class="select">
      <Icon of={Languages} />
      <select
        aria-label={t("language")}
        value={language.value}
        onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
      >
        {LANGUAGES.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {LANGUAGE_NAMES[tag]}
          </option>
        ))}
      </select>
    </label>
  );
}
