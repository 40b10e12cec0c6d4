package main

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

const (
	pageNotices  = "web/dist/licenses.txt"
	filterNotice = "internal/cards/filter/NOTICE"
)

// noticeName matches a licence file. Most names must be in capitals, so that license.go does not match.
var noticeName = regexp.MustCompile(`^((UN)?LICEN[CS]E|COPYING|COPYRIGHT|NOTICE|PATENTS)|^(?i:licen[cs]e(\.md|\.txt)?)$`)

// module is a dependency. packages lists its folders that the program links.
type module struct {
	path, version string
	files         fs.FS
	packages      []string
}

// noticesFor gathers the licences of everything inside a target's program.
func noticesFor(ctx context.Context, t target) (file, error) {
	modules, err := linkedModules(ctx, t)
	if err != nil {
		return file{}, err
	}
	text := bytes.NewBufferString("Wavelength contains the following work of others, under these terms.\n")
	section := func(title string, body []byte) {
		rule := strings.Repeat("=", 78)
		fmt.Fprintf(text, "\n%s\n%s\n%s\n\n%s\n", rule, title, rule, bytes.TrimRight(body, "\r\n"))
	}
	for _, m := range modules {
		names, err := m.noticeFiles()
		if err != nil {
			return file{}, err
		}
		for _, name := range names {
			body, err := fs.ReadFile(m.files, name)
			if err != nil {
				return file{}, err
			}
			title := fmt.Sprintf("%s %s: %s", m.path, m.version, name)
			// The Go project has one licence, and some systems' packages of Go leave its file out.
			if m.path == "golang.org/x/text" {
				title = "Go's runtime and standard library, and " + title
			}
			section(title, body)
		}
	}
	credit, err := os.ReadFile(filterNotice)
	if err != nil {
		return file{}, err
	}
	section("The word filter's lists", credit)
	page, err := os.ReadFile(pageNotices)
	if err != nil {
		return file{}, fmt.Errorf("the page's notices are missing; run npm run build: %w", err)
	}
	section("The page's libraries, icons and fonts", page)
	return file{"THIRD-PARTY-NOTICES.txt", 0o644, text.Bytes()}, nil
}

func linkedModules(ctx context.Context, t target) ([]module, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.ImportPath}}{{end}}{{end}}"
	listed, err := output(ctx, t.env(), "go", "list", "-deps", "-f", format, programPackage)
	if err != nil {
		return nil, err
	}
	byPath := map[string]module{}
	for line := range strings.SplitSeq(listed, "\n") {
		fields := strings.Split(line, "\t")
		if len(fields) != 4 {
			return nil, fmt.Errorf("go list printed %q, which is not a package of a module", line)
		}
		m := byPath[fields[0]]
		m.path, m.version, m.files = fields[0], fields[1], os.DirFS(fields[2])
		m.packages = append(m.packages, path.Join(".", strings.TrimPrefix(fields[3], m.path)))
		byPath[m.path] = m
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b module) int { return strings.Compare(a.path, b.path) }), nil
}

// noticeFiles looks in each linked package's folder and those above it, since
// code that a module borrowed keeps a licence of its own.
func (m module) noticeFiles() ([]string, error) {
	folders := map[string]bool{}
	for _, dir := range m.packages {
		for ; !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	var names []string
	for dir := range folders {
		entries, err := fs.ReadDir(m.files, dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", m.path, err)
		}
		for _, entry := range entries {
			if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
				names = append(names, path.Join(dir, entry.Name()))
			}
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", m.path)
	}
	slices.Sort(names)
	return names, nil
}
