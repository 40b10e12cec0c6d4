package importer

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestEncodings(t *testing.T) {
	encode := func(e encoding.Encoding, content string) string {
		encoded, err := e.NewEncoder().String(content)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	check(t, []example{
		{"UTF-16BE", encode(utf16BE, "\ufeffÉté,Hiver"), "Été=Hiver", ""},
		{"UTF-32", encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "Été,Hiver"), "Été=Hiver", ""},
		{"unmarked UTF-16LE", encode(utf16LE, "Cold\tHot\r\n"), "Cold=Hot", "1:encoding"},
		{"unmarked UTF-16BE", encode(utf16BE, "一人\tみんな\r\n"), "一人=みんな", "1:encoding"},
		{"UTF-16 JSON", encode(utf16LE, "\ufeff[[\"Été\",\"Hiver\"]]"), "Été=Hiver", ""},
		{"Windows-1252", encode(charmap.Windows1252, "Cold – Hot\nL’été – Œuf à 5 €"), "Cold=Hot; L’été=Œuf à 5 €", "1:encoding"},
		{"Windows-1252 dashes only", encode(charmap.Windows1252, "Cold – Hot\nWet—Dry"), twoCards, "1:encoding"},
		{"Windows-1252 that is valid Shift-JIS", encode(charmap.Windows1252, "Cold;Hot\nFête;Bête"), "Cold=Hot; Fête=Bête", "2:encoding"},
		{"Mac Roman", encode(charmap.Macintosh, "Brûlé;Glacé\rSüß;Öde"), "Brûlé=Glacé; Süß=Öde", "1:encoding"},
		{"Shift-JIS", encode(japanese.ShiftJIS, "寒い,暑い\r\nソフト,ハード"), "寒い=暑い; ソフト=ハード", "1:encoding"},
		{"Shift-JIS without kana", encode(japanese.ShiftJIS, "天国,地獄"), "天国=地獄", "1:encoding"},
		{"two encodings", "Été,Hiver\nGlac\xe9,Chaud", "Été=Hiver; Glacé=Chaud", "1:encoding"},
		{"already damaged", "Glac\ufffd,Chaud", "Glac\ufffd=Chaud", "1:encoding"},
		{"terminal colours", "\x1b[1;32m1. Cold - Hot\x1b[0m", "Cold=Hot", ""},
		{"padded with zeros", "Cold,Hot\n\x00\x00\x00", "Cold=Hot", ""},
	})
}
