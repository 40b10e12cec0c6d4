package page

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"wavelength/internal/room"
)

func load(t *testing.T, script string) *Page {
	t.Helper()
	p, err := Load(fstest.MapFS{
		"dist/index.html":           {Data: []byte(`__BUILD__ "__SITE__"<!--__JOIN__-->`)},
		"dist/join.html":            {Data: []byte(`<h1>{{or .Group .Text.join}}</h1><script>ask()</script>`)},
		"dist/app.js":               {Data: []byte(script)},
		"dist/fonts/a.woff2":        {Data: []byte("font")},
		"dist/assets/first-en.json": {Data: []byte(`{"join":"Join"}`)},
		"dist/assets/first-pt.json": {Data: []byte(`{"join":"Entrar"}`)},
		"dist/something.else":       {Data: []byte("<html>")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func get(p *Page, name, header, value string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)
	r.Header.Set(header, value)
	if !p.ServeFile(w, r, name) {
		w.Code = http.StatusNotFound
	}
	return w
}

func TestFilesHaveTheirTypeAndOnlyTextIsCompressed(t *testing.T) {
	p := load(t, "play()")
	for name, want := range map[string][2]string{
		"app.js":         {"text/javascript; charset=utf-8", "gzip"},
		"fonts/a.woff2":  {"font/woff2", ""},
		"something.else": {"application/octet-stream", ""},
		"index.html":     {},
		"join.html":      {},
		"../go.mod":      {},
	} {
		h := get(p, name, "Accept-Encoding", "br, gzip").Header()
		if got := [2]string{h.Get("Content-Type"), h.Get("Content-Encoding")}; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestACompressedFileReadsBack(t *testing.T) {
	unpacked, err := gzip.NewReader(get(load(t, "play()"), "app.js", "Accept-Encoding", "gzip").Body)
	if err != nil {
		t.Fatal(err)
	}
	if script, err := io.ReadAll(unpacked); err != nil || string(script) != "play()" {
		t.Errorf("got %q, %v", script, err)
	}
}

func TestACachedFileIsKeptUntilTheBuildChanges(t *testing.T) {
	tag := get(load(t, "old()"), "app.js", "Accept", "*/*").Header().Get("ETag")
	for script, want := range map[string]int{"old()": http.StatusNotModified, "new()": http.StatusOK} {
		if got := get(load(t, script), "app.js", "If-None-Match", tag).Code; got != want {
			t.Errorf("%s: got %d, want %d", script, got, want)
		}
	}
}

func TestTheIndexGetsItsBuildAndItsSiteAsText(t *testing.T) {
	p, w := load(t, ""), httptest.NewRecorder()
	p.ServeIndex(w, httptest.NewRequest(http.MethodGet, "/", nil), Site{URL: `http://"><b>/`}, nil, http.StatusOK)
	if got, want := w.Body.String(), p.Build+` "http://&#34;&gt;&lt;b&gt;/"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestThePagePreloadsTheMessagesOfTheBrowsersFirstKnownLanguage(t *testing.T) {
	for accepted, want := range map[string]string{"sv,pt-PT;q=0.8,en;q=0.5": "pt", "en-GB,pt;q=0.9": "en", "sv": "en", "": "en", "../x": "en"} {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)
		r.Header.Set("Accept-Language", accepted)
		load(t, "").ServeIndex(w, r, Site{}, nil, http.StatusOK)
		if got := w.Header().Get("Link"); got != "<assets/first-"+want+".json>; rel=preload; as=fetch; crossorigin" {
			t.Errorf("%q: got %q, want %s", accepted, got, want)
		}
	}
}

func TestAnOpenDoorGetsTheEarlyFormInTheBrowsersLanguage(t *testing.T) {
	for door, want := range map[*room.Door]string{
		nil:               "",
		{Closed: true}:    "",
		{}:                "<h1>Entrar</h1><script>ask()</script>",
		{Group: "<b>A&B"}: "<h1>&lt;b&gt;A&amp;B</h1><script>ask()</script>",
	} {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/KPTW", nil)
		r.Header.Set("Accept-Language", "pt-BR")
		load(t, "").ServeIndex(w, r, Site{}, door, http.StatusOK)
		if _, got, _ := strings.Cut(w.Body.String(), `""`); got != want {
			t.Errorf("%+v: got %q, want %q", door, got, want)
		}
	}
}
