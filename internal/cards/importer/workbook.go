package importer

import (
	"bytes"
	"strconv"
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
	file, sheets, err := openWorkbook(data)
	if err != nil {
		return damagedWorkbook(err)
	}
	defer file.Close()
	visited := 0
	switch {
	case len(sheets) == 0:
		return refuseFormat(notAWorkbook)
	case len(sheets) > maxSheets:
		return bigWorkbook("has more than %d sheets", maxSheets)
	case len(sheets)*sheetCost > 5*maxUnpackedBytes: // every sheet may point at the largest part
		return bigWorkbook("is too large or too heavily formatted")
	}
	for i, name := range sheets {
		switch out.sheet = ""; {
		case len(sheets) == 1:
		case strings.HasSuffix(strings.ToLower(file.WorkBook.Sheets.Sheet[i].State), "hidden"):
			out.skip(source{1, name}, NoteHidden)
			continue
		case helpSheetNames[strings.Join(nameWords(name), "")]:
			out.note(source{1, name}, NoteExtraColumns, "skipped, a sheet of instructions")
			continue
		default:
			out.sheet = "[" + shorten(name) + "] "
		}
		if err := readSheet(out, file, file.GetSheetName(i), &visited); err != nil {
			return err
		}
	}
	return nil
}

// openWorkbook also returns the names that the sheets had. Excelize reads no sheet whose
// name Excel forbids, though other programs write such names, so it gets a copy with plain ones.
func openWorkbook(data []byte) (*excelize.File, []string, error) {
	// With equal limits, nothing is unpacked to disk.
	limits := excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes}
	file, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return nil, nil, err
	}
	names := file.GetSheetList()
	if len(names) > maxSheets || all(names, func(name string) bool { _, err := file.GetSheetVisible(name); return err == nil }) {
		return file, names, nil
	}
	defer file.Close()
	for i := range names {
		file.WorkBook.Sheets.Sheet[i].Name = strconv.Itoa(i + 1)
	}
	renamed, err := file.WriteToBuffer()
	if err != nil {
		return nil, nil, err
	}
	file, err = excelize.OpenReader(renamed, limits)
	return file, names, err
}

// readSheet adds the cells that it passes to visited.
func readSheet(out *collector, file *excelize.File, sheet string, visited *int) error {
	rows, err := file.Rows(sheet)
	if err != nil {
		return damagedWorkbook(err)
	}
	defer rows.Close()
	cards, afterBlank, hidden, begun := &table{out: out}, true, false, false
	for number := 1; !out.overLimit() && rows.Next(); number++ {
		cells, err := rows.Columns()
		content := filled(tidyCells(cells))
		next := row{source: source{number, strings.Join(content, "\t")}, cells: cells, afterBlank: afterBlank}
		afterBlank = len(content) == 0
		// Excelize tells of a sheet's first row at row 1, however far down it is.
		hidden, begun = rows.GetRowOpts().Hidden || hidden && !begun, begun || !afterBlank
		switch *visited += 1 + len(cells); {
		case err != nil:
			return damagedWorkbook(err)
		case *visited > maxVisitedCells:
			return bigWorkbook("spans more than %d cells", maxVisitedCells)
		case len(content) == 0:
			continue
		case number > maxSheetRows || len(cells) > maxColumns:
			return bigWorkbook("has cells beyond row %d or column %d in sheet %q", maxSheetRows, maxColumns, shorten(sheet))
		case hidden:
			next.cells, next.remark = nil, NoteHidden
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
