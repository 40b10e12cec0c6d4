// Package page serves the built page's files, compressed and with ETags.
package page

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

const index = "index.html"

// types replaces package mime, which asks the system. Some Windows machines say that .js is plain text.
var types = map[string]struct {
	name     string
	compress bool
}{
	".html":        {"text/html; charset=utf-8", true},
	".js":          {"text/javascript; charset=utf-8", true},
	".css":         {"text/css; charset=utf-8", true},
	".svg":         {"image/svg+xml", true},
	".txt":         {"text/plain; charset=utf-8", true},
	".webmanifest": {"application/manifest+json", true},
	".json":        {"application/json", true},
	".ico":         {"image/x-icon", false},
	".jpg":         {"image/jpeg", false},
	".webp":        {"image/webp", false},
	".png":         {"image/png", false},
	".woff2":       {"font/woff2", false},
}

type file struct {
	data    []byte
	gzipped func() []byte
}

// Page is a set of files with stable names.
type Page struct {
	// Build changes whenever any file does.
	Build string
	// Policy is the part of a Content-Security-Policy that allows the page's scripts and styles.
	Policy   string
	files    map[string]file
	join     *template.Template
	messages map[string]map[string]any
}

// Load reads the folder dist.
func Load(files fs.FS) (*Page, error) {
	p, sum := &Page{files: map[string]file{}}, sha256.New()
	err := fs.WalkDir(files, "dist", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		_, _ = fmt.Fprintln(sum, name, len(data))
		sum.Write(data)
		p.files[strings.TrimPrefix(name, "dist/")] = file{data, sync.OnceValue(func() []byte { return compress(data) })}
		return err
	})
	if err != nil {
		return nil, err
	}
	p.Build = hex.EncodeToString(sum.Sum(nil)[:6])
	html := addSlash + string(p.files[index].data) + string(p.files[joinForm].data)
	p.Policy = "script-src " + allowInline("script", html) + "; style-src " + allowInline("style", html)
	return p, p.loadJoinForm()
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid, and a buffer cannot fail
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// ServeFile serves any file but the page itself, and reports whether there is one.
func (p *Page) ServeFile(w http.ResponseWriter, r *http.Request, name string) bool {
	f, found := p.files[name]
	if !found || name == index || name == joinForm {
		return false
	}
	kind, data, tag := types[path.Ext(name)], f.data, p.Build
	if kind.compress && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		data, tag = f.gzipped(), tag+"-gzip"
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", cmp.Or(kind.name, "application/octet-stream"))
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	return true
}
