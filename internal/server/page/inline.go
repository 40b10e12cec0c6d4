package page

import (
	"crypto/sha256"
	"encoding/base64"
	"regexp"
)

// allowInline lists the Content-Security-Policy sources that allow the server's files, and each such tag in html.
func allowInline(tag, html string) string {
	sources := "'self'"
	for _, match := range regexp.MustCompile(`(?s)<`+tag+`>(.*?)</`+tag+`>`).FindAllStringSubmatch(html, -1) {
		sum := sha256.Sum256([]byte(match[1]))
		sources += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return sources
}
