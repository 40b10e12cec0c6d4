package room

import (
	"encoding/json"
	"slices"
)

// WithFields returns a JSON object with the fields of more added. It is how a
// game's fields stand beside the room's, in a state and in a saved room. more may be nil.
func WithFields(object []byte, more any) ([]byte, error) {
	added, err := json.Marshal(more)
	if err != nil || more == nil || string(added) == "{}" {
		return object, err
	}
	added[0] = ','
	return slices.Concat(object[:len(object)-1], added), nil
}
