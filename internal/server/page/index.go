package page

import (
	"encoding/json"
	"html"
	"net/http"
	"strings"

	"golang.org/x/text/language"

	"wavelength/internal/room"
	"wavelength/internal/server/invite"
)

// addSlash mends a sub-path that lacks its last slash, from which every relative link would
// miss. Behind a proxy that strips the sub-path, only the browser can tell.
const addSlash = `<script>if(!location.pathname.endsWith("/"))location.pathname+="/"</script>`

// invitation is the title in a link's preview, unless the group has a name.
const invitation = "Come and play Wavelength"

// Site is the address that invitations begin with.
type Site struct {
	// URL ends with a slash.
	URL string
	// IsBrowsers means that URL is the server's guess at the page's own address, which the page knows better.
	IsBrowsers bool
	Scope      invite.Scope
	// Choices are the networks between which this viewer may switch.
	Choices []invite.Network
}

// ServeIndex serves the page itself. door is the room at its address, or nil.
func (p *Page) ServeIndex(w http.ResponseWriter, r *http.Request, site Site, door *room.Door, status int) {
	title, lang := invitation, p.languageOf(r)
	if door != nil && door.Group != "" {
		title = door.Group + " · Wavelength"
	}
	var invitations, script string
	var choices []byte
	if !site.IsBrowsers {
		invitations = site.URL
	}
	if site.Choices != nil {
		choices, _ = json.Marshal(site.Choices) // strings cannot fail
	}
	if r.URL.Path == "/" {
		script = addSlash
	}
	filled := strings.NewReplacer(
		"__BUILD__", p.Build,
		"__SITE__", html.EscapeString(site.URL),
		"__INVITATIONS__", html.EscapeString(invitations),
		"__SCOPE__", string(site.Scope),
		"__NETWORKS__", html.EscapeString(string(choices)),
		"__TITLE__", html.EscapeString(title),
		"<!--__SCRIPT__-->", script,
		"<!--__JOIN__-->", p.earlyJoin(door, lang),
		`<html lang="en"`, `<html lang="`+lang+`"`,
	).Replace(string(p.files[index].data))
	w.Header().Set("Content-Type", types[".html"].name)
	w.Header().Set("Cache-Control", "no-cache")
	// This saves a round trip: the page's script could ask for its first messages only once it has arrived itself.
	w.Header().Set("Link", "<assets/first-"+lang+".json>; rel=preload; as=fetch; crossorigin")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(filled))
}

// languageOf returns the first of the browser's languages that the page has.
func (p *Page) languageOf(r *http.Request) string {
	const longestHeader = 256
	accepted := r.Header.Get("Accept-Language")
	tags, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), longestHeader)]) // a bad header gives no tags
	for _, tag := range tags {
		if base, _ := tag.Base(); p.messages[base.String()] != nil {
			return base.String()
		}
	}
	return "en"
}
