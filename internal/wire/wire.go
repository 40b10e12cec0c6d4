// Package wire defines the messages of the WebSocket.
package wire

import (
	"encoding/json"
	"errors"
	"reflect"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire/patch"
)

// MaxMessageBytes leaves room for a whole deck in one message.
const MaxMessageBytes = 2 << 20

// The close codes. After CloseRetry a client should reconnect; after
// CloseStop, which follows an error message, that would not help.
const (
	CloseRetry = 1012
	CloseStop  = 4000
)

// What clients send beside room's moves. None has an id.
const (
	Hello game.Move = "hello"
	Ping  game.Move = "ping"
	Guess game.Move = "guess"
)

// WatcherName is a watcher's one action. The name is saved with their next scored guess.
const WatcherName game.Move = "watcherName"

// Greeting has the fields of a hello. Without a token, the socket watches.
type Greeting struct {
	Token string `json:"token,omitempty"`
	// Watcher is a watcher's random key, which keeps its guess and score across sockets.
	Watcher string `json:"watcher,omitempty"`
	// Screen marks a big screen, which is not counted as a watcher.
	Screen bool `json:"screen,omitempty"`
	// Language is the one in which the socket also wants built-in cards.
	Language string `json:"language,omitempty"`
	// Deltas lets the server send a Patch in place of any state but the first.
	Deltas bool `json:"deltas,omitempty"`
}

// Incoming is any message from a client.
type Incoming struct {
	room.Action
	// Pos belongs to a dial or a guess.
	Pos *int `json:"pos,omitempty"`
	Greeting
	Emoji string `json:"emoji,omitempty"`
}

// Decode reads a message. With an error it still returns the id, if there is a usable one.
func Decode(data []byte) (Incoming, error) {
	m := Incoming{Action: room.Action{Message: data}}
	err := json.Unmarshal(data, &m)
	switch {
	case len(m.ID) > room.MaxIDLength || len(m.Watcher) > room.MaxIDLength:
		return Incoming{}, refusal.Malformed.Because("an id has at most %d characters", room.MaxIDLength)
	case err != nil:
		return m, refusal.FromJSON(err)
	case m.Type == "":
		return m, refusal.Malformed.Because("a message needs a type")
	}
	return m, nil
}

// State is the whole view of one socket.
type State struct {
	Type string `json:"type" ts:"'state'"`
	room.View
	Watchers int `json:"watchers,omitempty"`
	Own
}

// Own is what one watcher's state adds to the one that all watchers share.
type Own struct {
	Guess   *room.Guess   `json:"guess,omitempty"`
	Watcher *room.Watcher `json:"watcher,omitempty"`
}

// Patch turns the socket's last state into the next.
type Patch struct {
	Type string          `json:"type" ts:"'patch'"`
	Rev  int64           `json:"rev"`
	Ops  json.RawMessage `json:"ops" ts:"{ op: 'add' | 'remove' | 'replace'; path: string; value?: unknown }[]"`
}

// Ack says that an action is on disk.
type Ack struct {
	Type string `json:"type" ts:"'ack'"`
	ID   string `json:"id"`
	Rev  int64  `json:"rev"`
}

// Refused says that a message changed nothing, and why.
type Refused struct {
	Type string `json:"type" ts:"'error'"`
	ID   string `json:"id,omitempty"`
	refusal.Error
	Foul *game.Foul `json:"foul,omitempty"`
}

// Dial is another player's move of the dial.
type Dial struct {
	Type string `json:"type" ts:"'dial'"`
	Pos  int    `json:"pos"`
	By   string `json:"by"`
}

// Reaction is a player's emoji.
type Reaction struct {
	Type  string `json:"type" ts:"'react'"`
	Emoji string `json:"emoji"`
	By    string `json:"by"`
}

// Pong answers a ping. Build identifies the page that this server serves.
type Pong struct {
	Type  string `json:"type" ts:"'pong'"`
	Build string `json:"build"`
}

// WithOwn completes a watcher's state message.
func WithOwn(state []byte, own Own) []byte {
	if own == (Own{}) {
		return state
	}
	return must(room.WithFields(state, own))
}

// Since returns what has changed in a watcher's own fields.
func (o Own) Since(before Own) patch.Ops {
	if reflect.DeepEqual(o, before) {
		return nil
	}
	return patch.Between(string(encode(before)), string(encode(o)))
}

// EncodeAck returns an ack message.
func EncodeAck(id string, rev int64) []byte { return encode(Ack{"ack", id, rev}) }

// EncodeRefusal returns an error message.
func EncodeRefusal(id string, err error) []byte {
	foul, _ := errors.AsType[*game.Foul](err)
	return encode(Refused{"error", id, *refusal.From(err), foul})
}

// EncodeReaction returns a react message.
func EncodeReaction(emoji, by string) []byte { return encode(Reaction{"react", emoji, by}) }

// EncodePong returns a pong message.
func EncodePong(build string) []byte { return encode(Pong{"pong", build}) }

func encode(message any) []byte { return must(json.Marshal(message)) }

func must(data []byte, err error) []byte {
	if err != nil {
		panic(err) // these types hold only strings, integers and lists of them
	}
	return data
}
