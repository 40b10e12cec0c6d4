package referee

import (
	"regexp"
	"slices"
	"strings"
)

const kanaBytes = len("あ")

// labelForms returns the words of a Japanese label in all their forms. A word
// is a run of kanji or katakana with the hiragana that inflects it, or hiragana alone.
func (l *language) labelForms(label []word) []string {
	var forms []string
	for i := 0; i < len(label); i++ {
		w := label[i]
		switch {
		case !w.class.unspaced(), l.stopWords[w.key] && len(label) > 1:
		case w.class == hiragana:
			forms = append(forms, l.kanaForms(w.key, len(label) == 1)...)
		case i+1 < len(label) && label[i+1].class == hiragana && label[i+1].start == w.end:
			i++
			forms = append(forms, l.headForms(w, label[i].key)...)
		default:
			forms = append(forms, w.key)
		}
	}
	return forms
}

// headForms reads a run of kanji or katakana with the hiragana after it.
func (l *language) headForms(head word, tail string) []string {
	if rest, ok := l.cutParticle(tail); ok && !l.isInflected(head.key+tail) {
		return append(l.kanaForms(rest, false), head.key)
	}
	forms := l.inflections(head.key + l.trimStopWord(tail))
	if head.glyphs > 1 {
		return append(forms, head.key)
	}
	// The label may have any form: 食べやすい and 食べたら are forms of 食べる.
	for stemEnd := 0; stemEnd < min(len(tail), 3*kanaBytes); stemEnd += kanaBytes {
		stem := head.key + tail[:stemEnd]
		comesNext := func(ending string) bool { return strings.HasPrefix(tail[stemEnd:], ending) }
		for _, p := range l.endingSets {
			if slices.ContainsFunc(p.endings, comesNext) && p.stem.MatchString(stem) {
				forms = append(forms, p.forms(stem)...)
			}
		}
	}
	return forms
}

// isInflected reports whether key has a listed word whose hiragana starts like a particle: 少ない, 上がる.
func (l *language) isInflected(key string) bool {
	for root := range l.roots {
		if strings.Contains(key, root) {
			return true
		}
	}
	return false
}

// kanaPhrase finds the noun in こたつから and the two in かいじゅうのごはん.
var kanaPhrase = regexp.MustCompile(`^(.{3,}?)(?:から|[のにをがはで])(.{3,})?$`)

// kanaForms reads hiragana that stands by itself. Inside a longer label, one
// or two kana are taken as grammar and ignored.
func (l *language) kanaForms(kana string, wholeLabel bool) []string {
	if l.stopWords[kana] {
		return nil
	}
	kana = l.trimStopWord(kana)
	if !wholeLabel && (len(kana) < 3*kanaBytes || l.stopWords[kana]) {
		return nil
	}
	forms := l.inflections(kana)
	if parts := kanaPhrase.FindStringSubmatch(kana); parts != nil {
		forms = slices.Concat(forms, l.kanaForms(parts[1], false), l.kanaForms(parts[2], false))
	}
	return forms
}

// cutParticle removes the longest stop word from the start of kana.
func (l *language) cutParticle(kana string) (rest string, found bool) {
	for end := len(kana); end > 0; end-- {
		if l.stopWords[kana[:end]] {
			return kana[end:], true
		}
	}
	return kana, false
}

// trimStopWord removes the もの of かわいいもの and the な of きれいな.
func (l *language) trimStopWord(kana string) string {
	for _, suffix := range []string{"もの", "こと", "な"} {
		if stem, ok := strings.CutSuffix(kana, suffix); ok && stem != "" && !l.isInflected(kana) {
			kana = stem
		}
	}
	return kana
}

// inflections returns key, and its other forms if it is a plain adjective or verb.
func (l *language) inflections(key string) []string {
	forms := []string{key}
	for _, p := range l.endingSets {
		if stem, ok := strings.CutSuffix(key, p.endings[0]); ok && p.stem.MatchString(stem) {
			forms = slices.Concat(forms, p.forms(stem))
		}
	}
	return forms
}

func (p endingSet) forms(stem string) []string {
	forms := make([]string, len(p.endings))
	for i, ending := range p.endings {
		forms[i] = stem + ending
	}
	return forms
}
