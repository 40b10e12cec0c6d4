package page

import (
	"encoding/json"
	"html/template"
	"strings"

	"wavelength/internal/room"
)

// joinForm is the template of the form that a first visit can use before the page's script arrives.
const joinForm = "join.html"

// loadJoinForm reads the form, and the first messages of every language.
func (p *Page) loadJoinForm() (err error) {
	p.messages = map[string]map[string]any{}
	for name, f := range p.files {
		if language, found := strings.CutPrefix(name, "assets/first-"); found {
			var messages map[string]any
			if err := json.Unmarshal(f.data, &messages); err != nil {
				return err
			}
			p.messages[strings.TrimSuffix(language, ".json")] = messages
		}
	}
	p.join, err = template.New(joinForm).Parse(string(p.files[joinForm].data))
	return err
}

// earlyJoin fills in the form, if there is a door and it is open.
func (p *Page) earlyJoin(door *room.Door, language string) string {
	if door == nil || door.Closed {
		return ""
	}
	var form strings.Builder
	err := p.join.Execute(&form, map[string]any{
		"Text": p.messages[language], "Group": door.Group, "Letters": strings.Split(door.Code, ""),
		"MaxName": room.MaxNameLength, "Watchable": !door.WatchByLinkOnly,
	})
	if err != nil {
		return "" // the script draws the form too
	}
	return form.String()
}
