package hub

import (
	"encoding/json"
	"fmt"

	"wavelength/internal/room"
	"wavelength/internal/store"
	"wavelength/internal/wire/patch"
)

const (
	// largeRoomBytes is the size from which a room is saved as its changes since a base. Most of
	// a large room is receipts and past rounds, which one move hardly touches.
	largeRoomBytes = 32 << 10
	// A new base is saved once the changes reach this fraction of the room.
	changesPerBase = 8
	// changesFormat is the first format of a saved room that may be changes.
	changesFormat = 2
)

type changes struct {
	Format  int             `json:"format"`
	Changes json.RawMessage `json:"changes"`
}

// shrink replaces a large record's State by its changes since base, or makes it the new base.
func shrink(record *store.Record, base string) {
	if len(record.State) < largeRoomBytes {
		return
	}
	var ops patch.Ops
	if base != "" {
		ops = patch.Between(base, string(record.State))
	}
	if base == "" || len(ops)*changesPerBase >= len(record.State) {
		record.Base, ops = record.State, nil
	}
	record.State = fmt.Appendf(nil, `{"format":%d,"changes":%s}`, changesFormat, ops.JSON())
}

// wholeState undoes shrink. It leaves anything else, a newer format included, to room.Decode.
func wholeState(record store.Record) ([]byte, error) {
	var saved changes
	if json.Unmarshal(record.State, &saved) != nil || saved.Format > room.Format || saved.Changes == nil {
		return record.State, nil //nolint:nilerr // room.Decode names the fault
	}
	return patch.Apply(record.Base, saved.Changes)
}
