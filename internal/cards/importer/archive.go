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

	// Costs in the time it takes to read one byte of text.
	elementCost    = 30
	formatByteCost = 20 // excelize parses the number format again for each cell
)

// archiveScan measures a workbook before excelize loads it. A few kilobytes can
// unpack to millions of elements, or repeat one long shared text in every cell.
// Excelize also takes broken XML for the end of a sheet, which would lose cards silently.
type archiveScan struct {
	elements      int
	styledValues  int // in the current part
	longestFormat int
	textSizes     map[int]int64 // of each shared text
	textUses      map[int]int64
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
	mostStyled := 0
	scan := &archiveScan{textSizes: map[int]int64{}, textUses: map[int]int64{}}
	for _, part := range archive.File {
		before := scan.elements
		scan.styledValues = 0
		err := scan.part(part)
		heaviest = max(heaviest, int(part.UncompressedSize64)+elementCost*(scan.elements-before))
		mostStyled = max(mostStyled, scan.styledValues)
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
	return heaviest + mostStyled*scan.longestFormat*formatByteCost, nil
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
		depth, textIndex           int
		textStart                  int64
		inSharedCell, inStyledCell bool
		value                      []byte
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
				inStyledCell = strings.Trim(attribute(token, "s"), "0") != ""
			case "v", "is":
				if inStyledCell {
					s.styledValues++
				}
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
	s.longestFormat = max(s.longestFormat, len(attribute(element, "formatCode")))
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
