package hub

import (
	"cmp"
	"maps"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

// lens is what shapes a socket's states, beside its token. Watchers with the same lens share one state.
type lens struct {
	// code is the room's code or its watch code, whichever the socket came through.
	code     string
	language string
	screen   bool
}

func newLens(code string, hello wire.Greeting) lens {
	l := lens{code: code, screen: hello.Screen}
	if slices.Contains(deck.Languages, hello.Language) {
		l.language = hello.Language
	}
	return l
}

// renderer encodes the current revision for any number of members, and does their common work once.
type renderer struct {
	room    *liveRoom
	views   room.Views
	encoder wire.StateEncoder
}

func (r *liveRoom) renderer() *renderer { return &renderer{room: r, views: r.state.Views()} }

func (d *renderer) stateFor(m *Member, last wire.EncodedState) wire.EncodedState {
	r := d.room
	state := d.encoder.Encode(d.views.For(m.token, r.hub.Env(r.languagesOf(m.lens)...)), r.audience.shownCount, last)
	for i, part := range state.Parts {
		state.Parts[i] = r.state.Through(m.code, part)
	}
	return state
}

func (r *liveRoom) watchersState(m *Member) wire.EncodedState {
	return r.renderer().stateFor(m, wire.EncodedState{})
}

func (r *liveRoom) languagesOf(l lens) []string {
	switch {
	case l.screen:
		return r.commonestLanguages()
	case l.language == "":
		return nil
	}
	return []string{l.language}
}

// commonestLanguages returns the one or two that most of the connected players read. The room's own wins a tie.
func (r *liveRoom) commonestLanguages() []string {
	own := r.state.Settings.Language
	weights, counted := map[string]int{}, map[room.TokenHash]bool{}
	for _, m := range r.players {
		if !m.screen && !counted[m.token] {
			counted[m.token] = true
			weights[cmp.Or(m.language, own)] += 2
		}
	}
	if weights[own] > 0 {
		weights[own]++
	}
	languages := slices.SortedFunc(maps.Keys(weights), func(a, b string) int { return cmp.Or(weights[b]-weights[a], cmp.Compare(a, b)) })
	return languages[:min(len(languages), 2)]
}
