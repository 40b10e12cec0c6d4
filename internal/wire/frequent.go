package wire

import (
	"bytes"
	"strconv"
)

// Most messages are a dial position or a ping. These functions know the
// page's spelling of them, and spare them reflection. Any other spelling is for Decode.

// IsPlainPing recognises {"type":"ping"}.
func IsPlainPing(data []byte) bool { return string(data) == `{"type":"ping"}` }

// PlainDial reads {"type":"dial","round":3,"pos":612}.
func PlainDial(data []byte) (round, pos int, ok bool) {
	if round, data, ok = numberAfter(`{"type":"dial","round":`, data); ok {
		pos, data, ok = numberAfter(`,"pos":`, data)
	}
	return round, pos, ok && string(data) == "}"
}

func numberAfter(prefix string, data []byte) (n int, rest []byte, ok bool) {
	const maxDigits = 9 // fits any int
	data, ok = bytes.CutPrefix(data, []byte(prefix))
	digits := 0
	for ; digits < min(len(data), maxDigits) && '0' <= data[digits] && data[digits] <= '9'; digits++ {
		n = 10*n + int(data[digits]-'0')
	}
	// JSON allows no leading zero.
	return n, data[digits:], ok && (digits == 1 || digits > 1 && data[0] != '0')
}

// EncodeDial returns a Dial. by is a player's id, which needs no escaping.
func EncodeDial(pos int, by string) []byte {
	message := append(make([]byte, 0, 48), `{"type":"dial","pos":`...)
	message = strconv.AppendInt(message, int64(pos), 10)
	return append(append(append(message, `,"by":"`...), by...), `"}`...)
}
