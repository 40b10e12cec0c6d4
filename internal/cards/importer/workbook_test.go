package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"wavelength/internal/cards/deck"
)

type sheet struct {
	name, corner string
	rows         [][]any
	hidden       bool
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func workbook(t testing.TB, sheets ...sheet) string {
	t.Helper()
	file := excelize.NewFile()
	defer file.Close()
	must(t, file.SetSheetName("Sheet1", sheets[0].name))
	for _, s := range sheets {
		_, err := file.NewSheet(s.name)
		must(t, err)
		column, top, err := excelize.CellNameToCoordinates(s.corner)
		must(t, err)
		for i, cells := range s.rows {
			start, err := excelize.CoordinatesToCellName(column, top+i)
			must(t, err)
			must(t, file.SetSheetRow(s.name, start, &cells))
		}
		must(t, file.SetSheetVisible(s.name, !s.hidden))
	}
	saved, err := file.WriteToBuffer()
	must(t, err)
	return saved.String()
}

func smallWorkbook(t testing.TB) string {
	return workbook(t, sheet{name: "Cards", corner: "A1", rows: [][]any{{"Cold", "Hot"}, {"Wet", "Dry"}}})
}

func fullWorkbook(t testing.TB) string {
	rows := make([][]any, deck.MaxCards)
	for i := range rows {
		rows[i] = []any{fmt.Sprint("Cold ", i), fmt.Sprint("Hot ", i)}
	}
	return workbook(t, sheet{name: "Cards", corner: "A1", rows: rows})
}

// withPart is the small workbook with parts replaced, given as name, content, name, content….
func withPart(t testing.TB, namesAndContents ...string) string {
	t.Helper()
	original := smallWorkbook(t)
	reader, err := zip.NewReader(strings.NewReader(original), int64(len(original)))
	must(t, err)
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	replaced := map[string]bool{}
	for i := 0; i < len(namesAndContents); i += 2 {
		replaced[namesAndContents[i]] = true
		part, err := writer.Create(namesAndContents[i])
		must(t, err)
		_, err = io.WriteString(part, namesAndContents[i+1])
		must(t, err)
	}
	for _, part := range reader.File {
		if !replaced[part.Name] {
			must(t, writer.Copy(part))
		}
	}
	must(t, writer.Close())
	return packed.String()
}

const firstSheet = "xl/worksheets/sheet1.xml"

func sheetXML(rows string) string {
	return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
}

func rowXML(number int, left, right string, hidden bool) string {
	const cell = `<c t="inlineStr"><is><t>%s</t></is></c>`
	return fmt.Sprintf(`<row r="%d" hidden="%t">`+cell+cell+"</row>", number, hidden, left, right)
}

func bookXML(sheets int) string {
	return `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheets>` +
		numberedLines(`<sheet name="S%d" sheetId="1" id="rId1"/>`, sheets) + "</sheets></workbook>"
}

func TestWorkbooks(t *testing.T) {
	check(t, []example{
		{"plain", smallWorkbook(t), twoCards, ""},
		{"title, header and extras", workbook(t, sheet{name: "Cards", corner: "C3", rows: [][]any{
			{"Our deck"}, {}, {"#", "Droite", "Gauche"}, {1, "Hot", "Cold"}, {2, "Lonely"}, {3, 2020, 1990},
		}}), "Cold=Hot; 1990=2020", "3:title 5:header 5:extra_columns 7:one_end"},
		{"one column", workbook(t, sheet{name: "Cards", corner: "B1", rows: [][]any{{"1. Cold - Hot"}, {"2. Wet,Dry"}}}), twoCards, ""},
		{"several sheets", workbook(t,
			sheet{name: "Read me", corner: "A1", rows: [][]any{{"Made by", "us"}}},
			sheet{name: "Easy", corner: "A1", rows: [][]any{{"Cold", "Hot"}}},
			sheet{name: "Old", corner: "A1", rows: [][]any{{"Up", "Down"}}, hidden: true},
			sheet{name: "Hard", corner: "A1", rows: [][]any{{"Right", "Left"}, {"Dry", "Wet"}, {"Hot", "Cold"}}},
		), twoCards, "1:extra_columns 1:hidden 1:header 3:repeat"},
		{"hidden rows", withPart(t, firstSheet, sheetXML(rowXML(3, "Up", "Down", true)+rowXML(4, "Cold", "Hot", false)+
			rowXML(7, "In", "Out", true)+rowXML(8, "Wet", "Dry", false))), twoCards, "3:hidden 7:hidden"},
		{"a name that Excel forbids", withPart(t, "xl/workbook.xml", `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" `+
			`xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>`+
			`<sheet name="Cards for Friday night: the long version" sheetId="1" r:id="rId1"/>`+
			`<sheet name="Old" state="veryHidden" sheetId="2" r:id="rId1"/></sheets></workbook>`), twoCards, "1:hidden"},
		{"giant but empty", withPart(t, firstSheet, `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>`+
			`<row r="1"><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row r="200000"><c r="XFD200000"/></row></sheetData></worksheet>`), "Cold=Hot", ""},
	})
}

func TestWorkbookRefusals(t *testing.T) {
	var document bytes.Buffer
	writer := zip.NewWriter(&document)
	_, err := writer.Create("word/document.xml")
	must(t, err)
	must(t, writer.Close())
	for _, c := range []struct {
		name, input string
		problem     Problem
		mentions    string
	}{
		{"unpacked size", withPart(t, "xl/media/filler", strings.Repeat("0", maxUnpackedBytes)), ProblemTooBig, "unpacks"},
		{"elements", withPart(t, firstSheet, sheetXML(strings.Repeat("<c/>", maxXMLElements))), ProblemTooBig, "elements"},
		{"depth", withPart(t, firstSheet, strings.Repeat("<a>", 1000)), ProblemTooDeep, "nested"},
		{"one long text in every cell", withPart(t,
			"xl/sharedStrings.xml", "<sst><si><t>"+strings.Repeat("a", 30_000)+"</t></si></sst>",
			firstSheet, sheetXML("<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 1000)+"</row>")), ProblemTooBig, "unpacks"},
		{"sheets", withPart(t, "xl/workbook.xml", bookXML(maxSheets+1)), ProblemTooBig, "50 sheets"},
		{"one large part as every sheet", withPart(t, "xl/workbook.xml", bookXML(maxSheets), firstSheet, sheetXML(strings.Repeat("<c/>", 40_000))), ProblemTooBig, "too large"},
		{"one long format in every cell", withPart(t,
			"xl/styles.xml", `<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><numFmts><numFmt numFmtId="164" formatCode="`+strings.Repeat("yyyy-", 200)+`"/></numFmts></styleSheet>`,
			firstSheet, sheetXML(strings.Repeat(`<row><c s="1"><v>1</v></c></row>`, 3000))), ProblemTooBig, "formatted"},
		{"far row", withPart(t, firstSheet, sheetXML(`<row r="100001"><c><v>1</v></c></row>`)), ProblemTooBig, "beyond"},
		{"far column", withPart(t, firstSheet, sheetXML(`<row r="1"><c r="XFD1"><v>1</v></c></row>`)), ProblemTooBig, "beyond"},
		{"impossible row", withPart(t, firstSheet, sheetXML(`<row r="2000000000"/>`)), ProblemUnreadable, "damaged"},
		{"cut-off sheet", withPart(t, firstSheet, `<worksheet><sheetData><row><c><v>1</v></c><c><v>2</v></c></row><row`), ProblemUnreadable, "damaged"},
		{"another kind of document", document.String(), ProblemUnreadable, "not an xlsx"},
	} {
		t.Run(c.name, func(t *testing.T) { checkRefusal(t, c.input, c.problem, c.mentions) })
	}
}

// LibreOffice 7.4 saved this file, with a formula and cells that it took for numbers and dates.
func TestAWorkbookSavedByASpreadsheetProgram(t *testing.T) {
	check(t, []example{{
		"LibreOffice", string(readSample(t, "libreoffice.xlsx")),
		"Cold=Hot; Été=寒い; 0.00%=100.00%; 1990=2020; Wet=Dry; Two lines=$5.00; 09:00:00 AM=2024-01-02",
		"1:title 3:header 3:extra_columns",
	}})
}
