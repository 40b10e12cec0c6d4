package importer

import (
	"fmt"
	"strings"
	"testing"
)

const twoLanguages = "Cold,Frío,Hot,Calor\nWet,Mojado,Dry,Seco\nOld,Viejo,New,Nuevo"

func TestAnAmbiguousTableOffersItsColumns(t *testing.T) {
	check(t, []example{{"the guess has a note", twoLanguages, "Cold=Frío; Wet=Mojado; Old=Viejo", "1:ambiguous"}})
	for input, want := range map[string]string{
		twoLanguages:                  "[{1 [Cold Wet Old]} {2 [Frío Mojado Viejo]} {3 [Hot Dry New]} {4 [Calor Seco Nuevo]}] [1 2]",
		"id,,right,left\n1,,Hot,Cold": "[{1 [id 1]} {3 [right Hot]} {4 [left Cold]}] [4 3]",
		"Cold,Hot\nWet,Dry":           "[] []",
		"Cold,0.1\nWet,0.5\nOld,0.25": "[{1 [Cold Wet Old]} {2 [0.1 0.5 0.25]}] [1 2]",
	} {
		if result, _ := Read([]byte(input)); fmt.Sprint(result.Columns, result.Ends) != want {
			t.Errorf("%q: got %v %v, want %s", input, result.Columns, result.Ends, want)
		}
	}
}

func TestPickedColumnsAreTheEnds(t *testing.T) {
	for _, c := range []struct{ input, choice, want string }{
		{twoLanguages, "1,3", threeCards},
		{twoLanguages, "4, 2", "Calor=Frío; Seco=Mojado; Nuevo=Viejo"},
		{"left,right,a,b\nFrío,Calor,Cold,Hot", "3,4", "Cold=Hot"},
		{`[["Cold","Frío","Hot"],["Wet","Mojado","Dry"]]`, "1,3", twoCards},
		{workbook(t, sheet{name: "Cards", corner: "B2", rows: [][]any{{"Cold", "Frío", "Hot"}, {"Wet", "Mojado", "Dry"}}}), "2,4", twoCards},
		{"Frío - Calor,Cold - Hot\nMojado - Seco,Wet - Dry", "2", twoCards},
		{"Cold,1\nWet,5\nOld,7", "1,2", "Cold=1; Wet=5; Old=7"},
		{twoLanguages, "1,5", "no table in the file has a column 5"},
	} {
		columns, err := ParseColumns(c.choice)
		must(t, err)
		result, err := Read([]byte(c.input), columns...)
		got := cardsOf(result)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("columns %s of %.40q: got %q, want %q", c.choice, c.input, got, c.want)
		}
	}
	for _, choice := range []string{"0,1", "1,2,3", "A,B", "1,", "1,257"} {
		if _, err := ParseColumns(choice); err == nil {
			t.Errorf("%q was accepted", choice)
		}
	}
}

func TestAResultThatLooksWrongIsRefusedWithItsCause(t *testing.T) {
	for cause, input := range map[string]string{
		"two other columns":   "Bad film,Mala peli,Good film\nSad song,Canción triste,Happy song\nCold food,Comida fría,Hot food",
		"numbers, addresses":  "Ana,ana@example.com\nBo,bo@example.com\nCy,cy@example.com",
		"from a program":      `{"start_game":"Start","join_room":"Join","yourName":"Name"}`,
		"different scripts":   "Cold,冷,Hot,热\nWet,湿,Dry,干\nOld,旧,New,新",
		"repeats a few words": "- first: Cold\n  second: Hot\n- first: Wet\n  second: Dry\n- first: Old\n  second: New",
		"a whole card":        "Cold - Hot,Frío - Calor\nWet - Dry,Mojado - Seco\nOld - New,Viejo - Nuevo",
		"sentences":           "This is a game, made by us.\nInstall it, then start it.\nIt is fun, we think.",
		"most lines":          numberedLines("Word number %d\n", 25) + "Salt, please\nYes, sir\nWell, well then",
	} {
		result, err := Read([]byte(input))
		if problemOf(err) != ProblemDoubtful || !strings.Contains(err.Error(), cause) || len(result.Cards) > 0 {
			t.Errorf("%s: got %q and %v", cause, cardsOf(result), err)
		}
	}
	check(t, []example{
		{"a header settles it", "left,right\nCold,冷\nWet,湿\nOld,旧", "Cold=冷; Wet=湿; Old=旧", "1:header"},
		{"one label against many", "Normal - Odd\nNormal - Rare\nNormal - Wild", "Normal=Odd; Normal=Rare; Normal=Wild", ""},
	})
}
