package room

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// RememberedActions is how many of a player's latest actions are known again
// when they are sent twice: so many inside rounds, and as many others.
const RememberedActions = 64

const (
	idHashBytes  = 6
	receiptBytes = idHashBytes + 4
)

// receipts packs, for each applied action, a hash of its id and the revision
// that it made. It is copied on every change, so clones share it safely.
type receipts []byte

func idHash(id string) []byte {
	sum := sha256.Sum256([]byte(id))
	return sum[:idHashBytes]
}

func (r receipts) find(id string) (rev int64, found bool) {
	hash := idHash(id)
	for receipt := range slices.Chunk(r, receiptBytes) {
		if len(receipt) == receiptBytes && bytes.HasPrefix(receipt, hash) {
			return int64(binary.BigEndian.Uint32(receipt[idHashBytes:])), true
		}
	}
	return 0, false
}

func (r receipts) with(id string, rev int64) receipts {
	kept := r[max(0, len(r)-(RememberedActions-1)*receiptBytes):]
	return slices.Concat(kept, idHash(id), binary.BigEndian.AppendUint32(nil, uint32(rev)))
}

// ledger keeps the two kinds apart. A forgotten move of an old round is merely
// stale, but a forgotten start would be applied again, so play must not push it out.
type ledger struct {
	Receipts      receipts `json:"receipts,omitempty"`
	RoundReceipts receipts `json:"roundReceipts,omitempty"`
}

func (l *ledger) note(id string, rev int64, inRound bool) {
	if inRound {
		l.RoundReceipts = l.RoundReceipts.with(id, rev)
	} else {
		l.Receipts = l.Receipts.with(id, rev)
	}
}

// Receipt returns the revision that an action made, if it was applied before.
func (s *State) Receipt(token TokenHash, id string) (rev int64, found bool) {
	owner := s.owner(token)
	if owner == nil {
		return 0, false
	}
	if rev, found = owner.RoundReceipts.find(id); found {
		return rev, true
	}
	return owner.Receipts.find(id)
}
