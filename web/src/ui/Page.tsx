import { ArrowLeft } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/i18n";
import { LanguageSelect } from "../i18n/LanguageSelect";
import { Link } from "./Button";

/** The frame of every screen outside a room. */
export function Page({ look, home, children }: { look: string; home?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class="page">
      <header class="bar">
        {home ? <span /> : <Link to="" look="round quiet" icon={ArrowLeft} label={t("home")} />}
        <LanguageSelect />
      </header>
      <main class={look}>{children}</main>
      <footer class="hint">{t("fanMade")}</footer>
    </div>
  );
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="notice bad" role="alert">
      {text}
    </p>
  ) : null;
}
