package importer

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

const (
	maxUnpackedBytes = 10 << 20
	maxXMLElements   = 300_000
	elementCost      = 30 // an element takes as long to read as this many bytes of text
	maxFormatBytes   = 1024
)

// archiveScan measures a workbook before excelize loads it. A few kilobytes can
// unpack to millions of elements, or repeat one long shared text in every cell.
// Excelize also takes broken XML for the end of a sheet, which would lose cards silently.
type archiveScan struct {
	elements  int
	textSizes map[int]int64 // of each shared text
	textUses  map[int]int64
}

// checkArchive also returns the cost of reading the heaviest part once, in bytes.
func checkArchive(data []byte) (heaviest int, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0, damagedWorkbook(err)
	}
	tooBig := refuse(ProblemTooBig, "the workbook unpacks to more than %d MB", maxUnpackedBytes>>20)
	// The zip reader fails on a part that is longer than it declares.
	room := uint64(maxUnpackedBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return 0, tooBig
		}
		room -= part.UncompressedSize64
	}
	if !slices.ContainsFunc(archive.File, isWorkbookPart) {
		return 0, refuseFormat("an archive or document, not an xlsx workbook")
	}
	scan := &archiveScan{textSizes: map[int]int64{}, textUses: map[int]int64{}}
	for _, part := range archive.File {
		before := scan.elements
		err := scan.part(part)
		heaviest = max(heaviest, int(part.UncompressedSize64)+elementCost*(scan.elements-before))
		if _, overLimit := errors.AsType[*Error](err); overLimit {
			return 0, err
		}
		if err != nil && isWorkbookPart(part) {
			return 0, damagedWorkbook(err)
		}
	}
	var expanded int64
	for index, uses := range scan.textUses {
		expanded += uses * scan.textSizes[index]
	}
	if expanded > maxUnpackedBytes {
		return 0, tooBig
	}
	return heaviest, nil
}

func isWorkbookPart(part *zip.File) bool {
	name := strings.ToLower(part.Name)
	return strings.HasPrefix(name, "xl") && strings.HasSuffix(name, ".xml")
}

func (s *archiveScan) part(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = charset.NewReaderLabel
	var (
		depth, textIndex int
		textStart        int64
		inSharedCell     bool
		value            []byte
	)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			if err := s.count(token, depth); err != nil {
				return err
			}
			switch token.Name.Local {
			case "si":
				textStart = decoder.InputOffset()
			case "c":
				inSharedCell = attribute(token, "t") == "s"
			case "v":
				value = value[:0]
			}
		case xml.CharData:
			if inSharedCell {
				value = append(value, token...)
			}
		case xml.EndElement:
			depth--
			if token.Name.Local == "si" {
				s.textSizes[textIndex] = max(s.textSizes[textIndex], decoder.InputOffset()-textStart)
				textIndex++
			} else if token.Name.Local == "v" && inSharedCell {
				index, _ := strconv.Atoi(string(bytes.TrimSpace(value))) // excelize reads a bad index as 0 too
				s.textUses[index]++
			}
		}
	}
}

func (s *archiveScan) count(element xml.StartElement, depth int) error {
	if s.elements++; s.elements > maxXMLElements {
		return refuse(ProblemTooBig, "the workbook has more than %d XML elements: copy the cards to a new one", maxXMLElements)
	}
	if depth > maxDepth {
		return refuse(ProblemTooDeep, "the workbook's XML is nested more than %d levels deep", maxDepth)
	}
	if len(attribute(element, "formatCode")) > maxFormatBytes {
		return damagedWorkbook("a number format is too long")
	}
	return nil
}

func attribute(element xml.StartElement, name string) (value string) {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			value = attr.Value
		}
	}
	return value
}
