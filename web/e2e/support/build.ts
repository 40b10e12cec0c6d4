import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the real program, with web/dist as it stands, once for all tests. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "wavelength-e2e-"));
  process.env.E2E_PROGRAM = join(folder, "wavelength");
  execFileSync("go", ["build", "-ldflags=-w", "-o", process.env.E2E_PROGRAM, "./cmd/wavelength"], {
    cwd: new URL("../../..", import.meta.url),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true });
}
