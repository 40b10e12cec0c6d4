package importer

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var (
	utf16LE = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	utf16BE = utf.UTF16(utf.BigEndian, utf.IgnoreBOM)

	// UTF-32 comes first, as its mark starts like that of UTF-16.
	byteOrderMarks = []struct {
		mark     string
		encoding encoding.Encoding
	}{
		{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
		{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
		{"\xff\xfe", utf16LE},
		{"\xfe\xff", utf16BE},
	}

	terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)

	plainLineEnds = strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n",
		"\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "")
)

// decode returns data as UTF-8 with LF line ends.
func decode(out *collector, data []byte) (string, error) {
	content, guess := toUTF8(data)
	content = strings.TrimRight(plainLineEnds.Replace(content), "\x00\x1a")
	content = withoutColours(content)
	if controls := countRunes(content, isBinary); controls > 2 && controls*25 > len(content) {
		return "", refuseFormat("not text")
	}
	if guess != "" {
		line := 1
		if at := strings.IndexFunc(content, func(r rune) bool { return !isASCII(r) }); at >= 0 {
			line += strings.Count(content[:at], "\n")
		}
		out.note(source{line, guess}, NoteEncoding, "not UTF-8, so the encoding is a guess")
	}
	return content, nil
}

// toUTF8 also names the encoding, if it had to guess one.
func toUTF8(data []byte) (content, guess string) {
	for _, bom := range byteOrderMarks {
		if rest, found := bytes.CutPrefix(data, []byte(bom.mark)); found {
			return decodeAs(bom.encoding, rest), ""
		}
	}
	if content, ok := unmarkedUTF16(data); ok {
		return content, "UTF-16"
	}
	if utf8.Valid(data) {
		return string(data), ""
	}
	if content := decodeAs(japanese.ShiftJIS, data); looksJapanese(content) {
		return content, "Shift-JIS"
	}
	if content, ok := mixedUTF8(data); ok {
		return content, "UTF-8 + Windows-1252"
	}
	windows, mac := decodeAs(charmap.Windows1252, data), decodeAs(charmap.Macintosh, data)
	if westernScore(mac) > westernScore(windows) {
		return mac, "Mac Roman"
	}
	return windows, "Windows-1252"
}

func decodeAs(e encoding.Encoding, data []byte) string {
	// These decoders never fail: they put U+FFFD for what they cannot read.
	decoded, _ := e.NewDecoder().Bytes(data)
	return string(decoded)
}

// unmarkedUTF16 relies on the zero bytes of spaces, separators and line ends.
func unmarkedUTF16(data []byte) (string, bool) {
	zeros := bytes.Count(data, []byte{0})
	if zeros == 0 || zeros*50 < len(data) || len(data)%2 != 0 {
		return "", false
	}
	if trimmed := bytes.TrimRight(data, "\x00"); utf8.Valid(trimmed) && !slices.Contains(trimmed, 0) {
		return "", false
	}
	little, big := decodeAs(utf16LE, data), decodeAs(utf16BE, data)
	if countRunes(big, isASCII) > countRunes(little, isASCII) {
		return big, true
	}
	return little, true
}

// looksJapanese tells Shift-JIS from Western text, in which an accented letter
// and its neighbour can also spell a kanji, but only in the middle of a Latin word.
func looksJapanese(content string) bool {
	if strings.ContainsRune(content, utf8.RuneError) {
		return false
	}
	kana := countRunes(content, func(r rune) bool { return r >= 0x3000 && r <= 0x30ff })
	kanji := countRunes(content, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	latin := countRunes(content, func(r rune) bool { return isASCII(r) && unicode.IsLetter(r) })
	return kana >= 2 && kana*8 >= kanji || kanji >= 2 && kanji*2 > latin
}

// mixedUTF8 reads a UTF-8 file to which another program added Windows-1252 lines.
func mixedUTF8(data []byte) (string, bool) {
	var content strings.Builder
	mixed := false
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if utf8.Valid(line) {
			mixed = mixed || utf8.RuneCount(line) < len(line)
			content.Write(line)
			continue
		}
		for _, b := range line {
			content.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
	}
	return content.String(), mixed || bytes.HasPrefix(data, []byte("\ufeff"))
}

// westernScore counts what is plausible in Western text, where a wrong code
// page leaves stray symbols and capitals inside words.
func westernScore(content string) int {
	score, previous := 0, ' '
	for _, r := range content {
		switch {
		case isASCII(r):
		case strings.ContainsRune("àáâãäçèéêëíîïñóôõöùúûüßœ", r),
			r == '’' && unicode.IsLetter(previous),
			strings.ContainsRune("–—…”»€°\u00a0", r),
			strings.ContainsRune("ÀÁÂÄÇÈÉÊÍÑÓÖÚÜ“‘„«¿¡•", r) && !unicode.IsLower(previous):
			score++
		}
		previous = r
	}
	return score
}

func isASCII(r rune) bool  { return r < utf8.RuneSelf }
func isBinary(r rune) bool { return r < ' ' && r != '\t' && r != '\n' }

func countRunes(s string, matches func(rune) bool) int {
	count := 0
	for _, r := range s {
		if matches(r) {
			count++
		}
	}
	return count
}

// withoutColours removes the codes that come along with text copied from a terminal.
func withoutColours(s string) string {
	if !strings.Contains(s, "\x1b[") {
		return s
	}
	return terminalColour.ReplaceAllString(s, "")
}
