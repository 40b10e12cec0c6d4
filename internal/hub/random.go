package hub

import (
	crypto "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
)

// secureRand draws targets, codes and tokens. It has no state, so all rooms share it.
var secureRand = rand.New(cryptoSource{})

type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = crypto.Read(b[:]) // never fails: it stops the program instead
	return binary.LittleEndian.Uint64(b[:])
}
