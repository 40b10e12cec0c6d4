// Package game is the seam between a room and the rules that it plays: the
// interface that every game implements, and the parts that games share.
//
// Games are pure. Time, randomness, cards and who is seated come in through Env.
package game

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/refusal"
)

// Game is the whole state of one game, secrets included. A room saves it as JSON.
type Game interface {
	// Stage returns the phase and the round's number.
	Stage() (Phase, int)
	// Waiting lists the players whom the game waits for.
	Waiting(t Table) []string
	// Blocked says why play cannot go on, or returns nil.
	Blocked(t Table) *refusal.Error
	// Check tells whether a seated player may make a move now. It also builds the view's `can`.
	Check(move Move, player string, t Table) error
	// Apply makes a move that Check allowed. fields is the client's message.
	// After an error the game is thrown away, so it may be half changed.
	Apply(move Move, player string, fields json.RawMessage, env Env) error
	// Settle acts on absences and deadlines. It runs after every change to the room.
	Settle(env Env)
	// View returns the game's top-level fields of a state. It is the one place
	// where secrets are withheld. A watcher is the viewer "".
	View(viewer string, t Table, now time.Time) any
	// Recap returns the finished rounds, as far as the viewer may see them.
	Recap(viewer string, t Table) any
	// Outcome returns what the room keeps of the game.
	Outcome(t Table) Outcome
	// Clone returns a copy that moves can change without touching the original.
	Clone() Game
}

// Env is everything outside a game that a move may need.
type Env struct {
	Table
	Now     time.Time
	Rand    *rand.Rand
	Dealer  Dealer
	Referee Referee
	// Categories are the built-in topics in the room's language.
	Categories []string
	// HoldSeconds is how long a reveal waits for watchers whose stream is late.
	HoldSeconds int
}

// Dealer hands out cards and learns which were played.
type Dealer interface {
	// Deal returns a two-sided card, avoiding those that are already in hands.
	Deal(rng *rand.Rand, inHands ...deck.Card) [2]deck.Card
	Played(deck.Card)
}

// A game implements the interfaces below only if it has the feature.

// Timed is a game with a clock.
type Timed interface {
	// Timer returns the one timer of the game, which is zero while none runs.
	Timer() *Timer
}

// LiveDial is a game with a shared dial, whose moves are passed on without being saved.
type LiveDial interface {
	Dial() int
	// DragUndoesMoves tells whether a drag to pos would undo acknowledged moves, and so must be saved.
	DragUndoesMoves(pos int) bool
	Drag(player string, pos int)
}

// Guessable is a game in which watchers place guesses on the dial.
type Guessable interface {
	TakesGuesses() bool
	// Target and ScoreGuess may be called only at the reveal.
	Target() int
	ScoreGuess(pos int) int
}

// Silencer is a game in which whoever knows the secret may not talk.
type Silencer interface {
	Silenced(player string) bool
}

// Recogniser is a game that must know when someone comes back under a new id.
type Recogniser interface {
	// Returned says that now may be the same person as was, who may still be seated.
	Returned(was, now string, t Table)
}

// TeamPlay is a game in which the host may change the teams only at certain times.
type TeamPlay interface {
	BetweenRounds() bool
}

// SharedSecret is a game in which several players know the secret. What they
// write in the chat reaches the others only at the reveal.
type SharedSecret interface {
	KeptFrom(viewer string) bool
}

// Backlog is a game in which moves wait for players to come by.
type Backlog interface {
	Pending(player string) int
}

// Versioned is a game that format 1 of a saved room cannot always hold.
type Versioned interface {
	// Format returns the lowest format that holds the game as it is now.
	Format() int
}
