package importer

import (
	"bytes"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	maxSheets       = 50
	maxSheetRows    = 100_000
	maxVisitedCells = 4_000_000 // empty rows and cells count, because they take time too
)

var helpSheetNames = wordSet(`readme about info help instructions instrucciones anleitung instrucoes 説明`)

func damagedWorkbook(cause any) error {
	return refuse(ProblemUnreadable, "the workbook is damaged: %.200v", cause)
}

func bigWorkbook(reason string, args ...any) error {
	return refuse(ProblemTooBig, "the workbook "+reason+": copy the cards to a new one", args...)
}

func readWorkbook(out *collector, data []byte) (err error) {
	sheetCost, err := measureArchive(data)
	if err != nil {
		return err
	}
	// Excelize trusts the indexes in a file, so a damaged one can make it panic.
	defer func() {
		if cause := recover(); cause != nil {
			err = damagedWorkbook(cause)
		}
	}()
	// With equal limits, nothing is unpacked to disk.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return damagedWorkbook(err)
	}
	defer file.Close()
	sheets, visited := file.GetSheetList(), 0
	switch {
	case len(sheets) == 0:
		return refuseFormat(notAWorkbook)
	case len(sheets) > maxSheets:
		return bigWorkbook("has more than %d sheets", maxSheets)
	case len(sheets)*sheetCost > 5*maxUnpackedBytes: // every sheet may point at the largest part
		return bigWorkbook("is too large or too heavily formatted")
	case len(sheets) == 1:
		return readSheet(out, file, sheets[0], &visited)
	}
	for _, sheet := range sheets {
		out.sheet = ""
		if visible, err := file.GetSheetVisible(sheet); err != nil {
			out.note(source{1, sheet}, NoteExtraColumns, "skipped, "+err.Error())
		} else if !visible || helpSheetNames[strings.Join(nameWords(sheet), "")] {
			out.note(source{1, sheet}, NoteExtraColumns, "skipped, a hidden sheet or one of instructions")
		} else {
			out.sheet = "[" + shorten(sheet) + "] "
			if err := readSheet(out, file, sheet, &visited); err != nil {
				return err
			}
		}
	}
	return nil
}

// readSheet adds the cells that it passes to visited.
func readSheet(out *collector, file *excelize.File, sheet string, visited *int) error {
	rows, err := file.Rows(sheet)
	if err != nil {
		return damagedWorkbook(err)
	}
	defer rows.Close()
	cards, afterBlank := &table{out: out}, true
	for number := 1; !out.overLimit() && rows.Next(); number++ {
		cells, err := rows.Columns()
		content := filled(tidyCells(cells))
		next := row{source: source{number, strings.Join(content, "\t")}, cells: cells, afterBlank: afterBlank}
		afterBlank = len(content) == 0
		switch *visited += 1 + len(cells); {
		case err != nil:
			return damagedWorkbook(err)
		case *visited > maxVisitedCells:
			return bigWorkbook("spans more than %d cells", maxVisitedCells)
		case len(content) == 0:
			continue
		case number > maxSheetRows || len(cells) > maxColumns:
			return bigWorkbook("has cells beyond row %d or column %d in sheet %q", maxSheetRows, maxColumns, shorten(sheet))
		case len(content) == 1:
			if next.cells, next.remark = content, remarkKind(content[0]); next.remark != "" {
				next.cells = nil
			}
		}
		cards.add(next)
	}
	if err := rows.Error(); err != nil {
		return damagedWorkbook(err)
	}
	cards.flush()
	return nil
}
