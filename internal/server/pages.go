package server

import (
	"cmp"
	"net/http"
	"path"
	"slices"
	"strings"
	"unicode"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/server/invite"
)

// screens are the page's addresses beside room codes. Each is one segment
// deep, so the page's relative links work under any sub-path, and none reads as a code.
var screens = []string{"", "how-to-play", "practice", "one-device", "screen", "hidden"}

func (s *Server) showPage(w http.ResponseWriter, r *http.Request) error {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		return refusal.NotFound
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if s.Page.ServeFile(w, r, name) {
		return nil
	}
	// Chat programs often make the full stop or bracket after a link part of it.
	screen := strings.TrimRightFunc(name, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) })
	code, isCode := room.ParseCode(screen)
	switch known := isCode || slices.Contains(screens, screen); {
	case known && screen != name:
		if isCode {
			screen = code
		}
		w.Header().Set("Location", cmp.Or(strings.Repeat("../", strings.Count(name, "/")), "./")+screen)
		w.WriteHeader(http.StatusTemporaryRedirect)
	case isCode:
		s.showInvitation(w, r, code)
	case known:
		s.Page.ServeIndex(w, r, s.invitations(r), nil, http.StatusOK)
	case strings.Contains(name, "/") || path.Ext(name) != "":
		return refusal.NotFound
	default:
		// A mistyped invitation gets the home page, which says so.
		s.Page.ServeIndex(w, r, s.invitations(r), nil, http.StatusNotFound)
	}
	return nil
}

// showInvitation serves the page with the room's door. Like any request for a room, it
// counts towards the wrong codes. Whatever goes wrong, the page is served, and says what.
func (s *Server) showInvitation(w http.ResponseWriter, r *http.Request, code string) {
	r.SetPathValue("code", code)
	err := s.inRoom(func(w http.ResponseWriter, r *http.Request, code string) error {
		var door room.Door
		err := s.Hub.Read(code, func(state *room.State) { door = state.Door("") })
		if err == nil {
			s.Page.ServeIndex(w, r, s.invitations(r), &door, http.StatusOK)
		}
		return err
	})(w, r)
	if err != nil {
		s.Page.ServeIndex(w, r, s.invitations(r), nil, http.StatusOK)
	}
}

func (s *Server) showQR(w http.ResponseWriter, r *http.Request) error {
	code, ok := room.ParseCode(r.PathValue("code"))
	if !ok {
		return refusal.RoomNotFound
	}
	svg, err := invite.SVG(s.site(r) + code)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "no-cache")
	_, _ = w.Write(svg)
	return nil
}
