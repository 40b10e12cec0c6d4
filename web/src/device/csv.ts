import { download } from "./download";

export type Cell = string | number;

// An apostrophe keeps a spreadsheet from running a cell. Text that already
// begins with apostrophes gets one too, so that the importer can undo it.
function quote(cell: Cell): string {
  return typeof cell === "number" ? `${cell}` : `"${cell.replace(/^(?='*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}

/**
 * UTF-16 with tabs, which Excel opens in columns in every region. It splits a UTF-8 file
 * only at the region's own list separator, which is a semicolon in much of the world.
 */
export function toCsv(header: string[], rows: Cell[][]): ArrayBuffer {
  const lines = [header, ...rows.map((row) => row.map(quote))].map((row) => `${row.join("\t")}\r\n`);
  return Uint16Array.from(`\ufeff${lines.join("")}`.split(""), (unit) => unit.charCodeAt(0)).buffer;
}

export function downloadCsv(name: string, header: string[], rows: Cell[][]): void {
  download(`${name}.csv`, new Blob([toCsv(header, rows)], { type: "text/csv" }));
}
