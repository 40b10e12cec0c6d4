package filter_test

import (
	"slices"
	"strings"
	"testing"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/filter"
	"wavelength/test/testkit/gametest"
)

func expect(t *testing.T, rude bool, byLanguage map[string]string) {
	for language, texts := range byLanguage {
		for text := range strings.SplitSeq(texts, "|") {
			if filter.Rude(text, language) != rude {
				t.Errorf("%s: %q is rude: %t", language, text, !rude)
			}
		}
	}
}

func TestRudeWordsAreFoundThroughSpacingDigitsAndStretching(t *testing.T) {
	expect(t, true, map[string]string{
		"en": "shit|Oh, SHIT!|s h i t|s.h.i.t|sh it|sh1t|5h1t|$hit|sh!t|shiiiit|ｓｈｉｔ|sh\u200dit|shít|shit99|xXfuckXx|f u c k you|a55|s1ut|b00bs|b 1 t c h|🖕",
		"es": "¡Mierda!|m i e r d a|put4|coño|shit", "fr": "enculé|encule|m3rde", "de": "Scheiße|scheisse|Riesenarschloch", "pt": "p0rra|foda se",
		"it": "che cazzata", "nl": "kl00tzak", "pl": "gowno|spierdalaj", "ru": "ну и пиздец|х у й", "zh": "你是傻逼吗|傻 逼", "ja": "おっぱいが好き", "ko": "이 개새끼야",
	})
}

func TestOrdinaryNamesPlacesAndPhrasesPass(t *testing.T) {
	expect(t, false, map[string]string{
		"en": "Scunthorpe|Penistone|Essex|Sussex|Cassandra|Nasser|Anusha|Dickens|Dick|Hancock|Matsushita|Yoshitaka|Fukuoka|Nigeria|Niger|Annalise|" +
			"Bonner|Titus|Cumbria|grape juice|a therapist|the pen is mightier|she sniggered|summa cum laude|a cocktail|class of 455|Moby Dick|this hit|shiitake",
		"es": "un cono de helado|Concha|computadora", "fr": "concombre|la culture", "de": "Marsch|dick und dünn|Barsch", "pt": "cuidado|cerveja",
		"it": "pesce|Regina", "nl": "Anita|pikant", "pl": "jajko", "ru": "хлеб|небо|команда|рубля", "zh": "我妈妈的菜|牛奶|理性交流", "ja": "アナログ|パチンコ|スケッチ|女の子", "ko": "시발점|보지 마",
	})
}

func TestEveryBuiltInCardAndCategoryPasses(t *testing.T) {
	library, err := deck.Load()
	gametest.Is(t, err, nil)
	for _, language := range deck.Languages {
		texts := slices.Clone(library.Categories(language))
		for _, d := range library.Decks(language) {
			for _, card := range d.Cards {
				texts = append(texts, card.Left, card.Right)
			}
		}
		expect(t, false, map[string]string{language: strings.Join(texts, "|")})
	}
}
