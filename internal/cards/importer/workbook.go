package importer

import (
	"bytes"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	maxSheets       = 50
	maxSheetRows    = 100_000
	maxVisitedCells = 4_000_000 // empty rows and cells count, for they take time too
)

var helpSheetNames = wordSet(`readme about info help instructions instrucciones anleitung instrucoes 説明`)

type workbookReader struct {
	out     *collector
	file    *excelize.File
	visited int
}

func readWorkbook(out *collector, data []byte) (err error) {
	heaviest, err := checkArchive(data)
	if err != nil {
		return err
	}
	// Excelize trusts indexes in the file, and a damaged one can make it panic.
	defer func() {
		if cause := recover(); cause != nil {
			err = damagedWorkbook(cause)
		}
	}()
	// With equal limits nothing is unpacked to disk.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return damagedWorkbook(err)
	}
	defer file.Close()
	sheets := file.GetSheetList()
	if len(sheets) == 0 {
		return refuseFormat("an archive or document, not an xlsx workbook")
	}
	if len(sheets) > maxSheets {
		return refuse(ProblemTooBig, "the workbook has more than %d sheets", maxSheets)
	}
	// Every sheet may point at the same part.
	if len(sheets)*heaviest > 5*maxUnpackedBytes {
		return refuse(ProblemTooBig, "the workbook is too large or too heavily formatted: copy the cards to a new one")
	}
	reader := &workbookReader{out: out, file: file}
	for _, sheet := range sheets {
		if visible, _ := file.GetSheetVisible(sheet); len(sheets) > 1 && (!visible || helpSheetNames[strings.Join(nameWords(sheet), "")]) {
			out.sheet = ""
			out.note(source{1, sheet}, NoteExtraColumns, "skipped, a hidden sheet or one of instructions")
			continue
		}
		if len(sheets) > 1 {
			out.sheet = shorten(sheet)
		}
		if err := reader.readSheet(sheet); err != nil {
			return err
		}
	}
	return nil
}

func damagedWorkbook(cause any) error {
	return refuse(ProblemUnreadable, "the workbook is damaged: %.200v", cause)
}

func (w *workbookReader) readSheet(sheet string) error {
	rows, err := w.file.Rows(sheet)
	if err != nil {
		return damagedWorkbook(err)
	}
	defer rows.Close()
	cards := &table{out: w.out}
	afterGap := true
	for number := 1; !w.out.overflowed() && rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return damagedWorkbook(err)
		}
		if w.visited += 1 + len(cells); w.visited > maxVisitedCells {
			return refuse(ProblemTooBig, "the workbook spans more than %d cells: copy the cards to a new one", maxVisitedCells)
		}
		for i, cell := range cells {
			cells[i] = dropFormulaGuard(strings.TrimSpace(cell))
		}
		content := filled(cells)
		if len(content) == 0 {
			afterGap = true
			continue
		}
		if number > maxSheetRows || len(cells) > maxColumns {
			return refuse(ProblemTooBig, "sheet %q has cells beyond row %d or column %d: copy the cards to a new one", shorten(sheet), maxSheetRows, maxColumns)
		}
		next := row{source: source{number, strings.Join(content, "\t")}, cells: cells, afterGap: afterGap}
		if len(content) == 1 {
			next.cells = content
			if next.remark = remarkKind(content[0]); next.remark != "" {
				next.cells = nil
			}
		}
		cards.add(next)
		afterGap = false
	}
	if err := rows.Error(); err != nil {
		return damagedWorkbook(err)
	}
	cards.finish()
	return nil
}
