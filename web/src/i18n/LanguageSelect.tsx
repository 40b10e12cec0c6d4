import { Languages } from "lucide";
import type { VNode } from "preact";
import { LANGUAGES } from "../net/wire";
import { Icon } from "../ui/Icon";
import { chooseLanguage, type Language, language, t } from "./i18n";

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
  ja: "日本語",
};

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
