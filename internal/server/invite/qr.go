package invite

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// margin is the light border, in squares, that scanners need.
const margin = 3

// SVG draws a link as a QR code, dark on white.
func SVG(link string) ([]byte, error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return nil, err
	}
	side := code.Size + 2*margin
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path fill="#1d1838" d="`, side)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return append(svg, `"/></svg>`...), nil
}

// Text draws a link as a QR code for a terminal, two rows of squares in each line.
// With colour it is black on white whatever the terminal's theme.
func Text(link string, colour bool) (string, error) {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return "", err
	}
	before, after := "  ", "\n"
	if colour {
		before, after = "  \x1b[30;107m", "\x1b[0m\n"
	}
	blocks := map[[2]bool]rune{{false, false}: ' ', {true, false}: '▀', {false, true}: '▄', {true, true}: '█'}
	var out strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		out.WriteString(before)
		for x := -margin; x < code.Size+margin; x++ {
			out.WriteRune(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		out.WriteString(after)
	}
	return out.String(), nil
}
