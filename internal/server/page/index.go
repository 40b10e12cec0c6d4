package page

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"html"
	"net/http"
	"strings"

	"golang.org/x/text/language"

	"wavelength/internal/server/invite"
)

// addSlash mends a sub-path that lacks its last slash, from which every relative link would
// miss. Behind a proxy that strips the sub-path, only the browser can tell.
const addSlash = `if(!location.pathname.endsWith("/"))location.pathname+="/"`

// InlineScript is how a Content-Security-Policy allows the page's one inline script.
var InlineScript = func() string {
	sum := sha256.Sum256([]byte(addSlash))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}()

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

// ServeIndex serves the page itself. title is for the link's preview.
func (p *Page) ServeIndex(w http.ResponseWriter, r *http.Request, site Site, title string, status int) {
	var invitations, script string
	var choices []byte
	if !site.IsBrowsers {
		invitations = site.URL
	}
	if site.Choices != nil {
		choices, _ = json.Marshal(site.Choices) // strings cannot fail
	}
	if r.URL.Path == "/" {
		script = "<script>" + addSlash + "</script>"
	}
	filled := strings.NewReplacer(
		"__BUILD__", p.Build,
		"__SITE__", html.EscapeString(site.URL),
		"__INVITATIONS__", html.EscapeString(invitations),
		"__SCOPE__", string(site.Scope),
		"__NETWORKS__", html.EscapeString(string(choices)),
		"__TITLE__", html.EscapeString(title),
		"<!--__SCRIPT__-->", script,
	).Replace(string(p.files[index].data))
	w.Header().Set("Content-Type", types[".html"].name)
	w.Header().Set("Cache-Control", "no-cache")
	p.preloadMessages(w, r)
	w.WriteHeader(status)
	_, _ = w.Write([]byte(filled))
}

// preloadMessages saves a round trip: the page's script could ask for its first messages only once it has arrived itself.
func (p *Page) preloadMessages(w http.ResponseWriter, r *http.Request) {
	const longestHeader = 256
	accepted := r.Header.Get("Accept-Language")
	tags, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), longestHeader)]) // a bad header gives no tags
	for _, tag := range append(tags, language.English) {
		base, _ := tag.Base()
		name := "assets/first-" + base.String() + ".json"
		if _, found := p.files[name]; found {
			w.Header().Set("Link", "<"+name+">; rel=preload; as=fetch; crossorigin")
			return
		}
	}
}
