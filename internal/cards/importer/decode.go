package importer

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/editorconfig-checker/editorconfig-checker/v3/pkg/encoding"
)

var (
	terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)
	lineEnds       = strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n",
		"\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "")
)

// decode returns data as UTF-8 with LF line ends.
func decode(out *collector, data []byte) (string, error) {
	// Decode trusts a byte-order mark, then valid UTF-8, and only then asks chardet.
	// The other detectors for Go misread some valid UTF-8.
	decoded, name, err := encoding.Decode(data)
	content := strings.TrimRight(terminalColour.ReplaceAllString(lineEnds.Replace(decoded), ""), "\x00\x1a")
	controls := count([]byte(content), func(b byte) bool { return b < ' ' && b != '\t' && b != '\n' })
	switch {
	case controls > 2 && controls*25 > len(content):
		return "", refuseFormat("not text")
	case name == encoding.BinaryData && strings.Contains(content, "\x00"):
		line := 1 + strings.Count(content[:strings.IndexByte(content, 0)], "\n")
		return "", refuse(ProblemUnreadable, "line %d has a NUL character, from damage or an unknown encoding: save it as UTF-8, or paste the cards", line)
	case err != nil || !utf8.ValidString(content):
		return "", refuse(ProblemUnreadable, "the file's encoding is unknown: save it as UTF-8, or paste the cards")
	case decoded != string(data) && encoding.DetectByBOM(data) == "":
		firstGuess := max(0, strings.IndexFunc(content, func(r rune) bool { return r >= utf8.RuneSelf }))
		line, _, _ := strings.Cut(content[strings.LastIndex(content[:firstGuess], "\n")+1:], "\n")
		out.note(source{1 + strings.Count(content[:firstGuess], "\n"), line}, NoteEncoding, "not UTF-8, and "+name+" is a guess, so check the letters")
	}
	return content, nil
}
