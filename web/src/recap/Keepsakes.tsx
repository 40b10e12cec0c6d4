import { Image, Share2, Sheet } from "lucide";
import type { VNode } from "preact";
import { downloadCsv } from "../device/csv";
import { download } from "../device/download";
import { language, t } from "../i18n/i18n";
import type { ViewProps } from "../people/people";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";
import { pictureOf } from "./picture/picture";
import type { Report } from "./report";

const NAME = "wavelength-recap";

function asFile(...content: Blob[]): File {
  return new File(content, `${NAME}.png`, { type: "image/png" });
}

interface KeepsakesProps extends ViewProps {
  report: Report;
  /** Absent for a game that has just ended. */
  endedAt?: string;
}

/** The buttons that share or save a game. */
export function Keepsakes({ view, report, endedAt }: KeepsakesProps): VNode | null {
  if (!report.entries.length) return null;
  const picture = async (): Promise<File> => {
    const date = new Date(endedAt ?? Date.now()).toLocaleDateString(language.value, { dateStyle: "long" });
    const caption = ["Wavelength", view.group && `\u2068${view.group}\u2069`, t(`mode.${view.settings.mode}`), date];
    return asFile(await pictureOf(report, caption.filter(Boolean).join(" · ")));
  };
  const share = async (): Promise<void> =>
    navigator.share({ files: [await picture()] }).catch((error: Error) => {
      // An AbortError means that the player closed the share sheet.
      if (error.name !== "AbortError") toast(t("recap.notShared"));
    });
  return (
    <div class="row spread keepsakes">
      {navigator.canShare?.({ files: [asFile()] }) && (
        <Button icon={Share2} onPress={share}>
          {t("recap.share")}
        </Button>
      )}
      <Button icon={Image} onPress={async () => download(`${NAME}.png`, await picture())}>
        {t("recap.saveImage")}
      </Button>
      <Button icon={Sheet} onPress={() => downloadCsv(NAME, report.csv.header, report.csv.rows)}>
        {t("downloadCsv")}
      </Button>
    </div>
  );
}
