package importer

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Column is one that the host may pick as an end.
type Column struct {
	// Number counts from 1.
	Number int `json:"number"`
	// Samples are its header and first cells, shortened.
	Samples []string `json:"samples"`
}

const columnSamples = 3

// ParseColumns reads a choice such as "2,4" for Read. One number names a column of
// whole cards, and none leaves the choice to the importer.
func ParseColumns(choice string) (numbers []int, err error) {
	if choice == "" {
		return nil, nil
	}
	for field := range strings.SplitSeq(choice, ",") {
		number, err := strconv.Atoi(strings.TrimSpace(field))
		if numbers = append(numbers, number); err != nil || number < 1 || number > maxColumns || len(numbers) > 2 {
			return nil, errors.New("columns must be one or two numbers, counted from 1, such as 2,4")
		}
	}
	return numbers, nil
}

// offer keeps the columns of the widest table, and which of them were read.
func (c *collector) offer(header row, columns []column, read ends) {
	columns = filter(columns, func(c column) bool { return len(c.cells) > 0 })
	if len(columns) <= max(1, len(c.columns)) {
		return
	}
	c.columns, c.ends = nil, []int{read.left + 1, read.right + 1}
	for _, found := range columns {
		offered := Column{Number: found.index + 1}
		for _, cell := range filled(slices.Concat([]string{header.cell(found.index)}, found.cells[:min(len(found.cells), columnSamples)])) {
			offered.Samples = append(offered.Samples, shorten(cell))
		}
		c.columns = append(c.columns, offered)
	}
}
