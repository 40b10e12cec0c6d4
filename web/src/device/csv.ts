import { download } from "./download";

export type Cell = string | number;

// An apostrophe keeps a spreadsheet from running a cell. Text that already
// begins with apostrophes gets one too, so that the importer can undo it.
function quote(cell: Cell): string {
  return typeof cell === "number" ? `${cell}` : `"${cell.replace(/^(?='*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}

/** The BOM makes Excel read UTF-8. */
export function toCsv(header: string[], rows: Cell[][]): string {
  return `\ufeff${[header, ...rows.map((row) => row.map(quote))].map((row) => `${row.join(",")}\r\n`).join("")}`;
}

export function downloadCsv(name: string, header: string[], rows: Cell[][]): void {
  download(`${name}.csv`, new Blob([toCsv(header, rows)], { type: "text/csv;charset=utf-8" }));
}
