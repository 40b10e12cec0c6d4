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

	// The unit of cost is the time that excelize takes to read one byte of text.
	elementCost    = 30
	formatByteCost = 20 // it parses the number format again for each cell

	notAWorkbook = "an archive or document, not an xlsx workbook"
)

// archiveScan measures a workbook before excelize loads it. A few kilobytes can
// unpack to millions of elements, or repeat one long shared text in every cell.
// Excelize also takes broken XML for the end of a sheet, which would lose cards silently.
type archiveScan struct {
	elements, longestFormat int
	highestCost, mostStyled int           // of any one part
	textSizes, textUses     map[int]int64 // by the index of a shared text
}

// measureArchive refuses a workbook over the limits. It returns the most that one sheet can cost.
func measureArchive(data []byte) (sheetCost int, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0, damagedWorkbook(err)
	}
	if !slices.ContainsFunc(archive.File, isWorkbookPart) {
		return 0, refuseFormat(notAWorkbook)
	}
	tooBig := bigWorkbook("unpacks to more than %d MB", maxUnpackedBytes>>20)
	scan := &archiveScan{textSizes: map[int]int64{}, textUses: map[int]int64{}}
	var unpacked, expanded int64
	for _, part := range archive.File {
		// The zip reader fails on a part that is longer than it declares.
		if unpacked += int64(min(part.UncompressedSize64, maxUnpackedBytes+1)); unpacked > maxUnpackedBytes {
			return 0, tooBig
		}
		err := scan.measure(part)
		if _, overLimit := errors.AsType[*Error](err); overLimit {
			return 0, err
		} else if !errors.Is(err, io.EOF) && isWorkbookPart(part) {
			return 0, damagedWorkbook(err)
		}
	}
	for index, uses := range scan.textUses {
		if expanded += uses * scan.textSizes[index]; expanded > maxUnpackedBytes {
			return 0, tooBig
		}
	}
	return scan.highestCost + scan.mostStyled*scan.longestFormat*formatByteCost, nil
}

func isWorkbookPart(part *zip.File) bool {
	name := strings.ToLower(part.Name)
	return strings.HasPrefix(name, "xl") && strings.HasSuffix(name, ".xml")
}

// measure returns io.EOF if the whole part is XML within the limits.
func (s *archiveScan) measure(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	decoder.CharsetReader = charset.NewReaderLabel
	var (
		depth, textIndex, styled int
		cost                     = int(part.UncompressedSize64)
		textStart                int64
		isShared, isStyled       bool // the current cell
		value                    []byte
	)
	for depth <= maxDepth && s.elements <= maxXMLElements {
		s.highestCost, s.mostStyled = max(s.highestCost, cost), max(s.mostStyled, styled)
		token, err := decoder.Token()
		switch token := token.(type) {
		case nil:
			return err
		case xml.StartElement:
			depth, cost, s.elements = depth+1, cost+elementCost, s.elements+1
			s.longestFormat = max(s.longestFormat, len(attribute(token, "formatCode")))
			switch token.Name.Local {
			case "si": // a shared text
				textStart = decoder.InputOffset()
			case "c":
				isShared, isStyled = attribute(token, "t") == "s", strings.Trim(attribute(token, "s"), "0") != ""
			case "v", "is": // the value of a cell
				if value = value[:0]; isStyled {
					styled++
				}
			}
		case xml.CharData:
			value = append(value, token...)
		case xml.EndElement:
			if depth--; token.Name.Local == "si" {
				s.textSizes[textIndex] = max(s.textSizes[textIndex], decoder.InputOffset()-textStart)
				textIndex++
			} else if token.Name.Local == "v" && isShared {
				index, _ := strconv.Atoi(string(bytes.TrimSpace(value))) // excelize reads a bad index as 0 too
				s.textUses[index]++
			}
		}
	}
	if depth > maxDepth {
		return refuse(ProblemTooDeep, "the workbook's XML is nested more than %d levels deep", maxDepth)
	}
	return bigWorkbook("has more than %d XML elements", maxXMLElements)
}

func attribute(element xml.StartElement, name string) (value string) {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			value = attr.Value
		}
	}
	return value
}
