package importer

import "testing"

var jsonExamples = []example{
	{"one pair", `["Cold","Hot"]`, "Cold=Hot", ""},
	{"one object", `{"left":"Cold","right":"Hot"}`, "Cold=Hot", ""},
	{"two texts", `["Cold/Hot","Wet/Dry"]`, twoCards, ""},
	{"rows with header and ids", "[[\"id\",\"right\",\"left\"],\n[1,\"Hot\",\"Cold\"],\n[2,\"Dry\",\"Wet\"]]", twoCards, "1:header 1:extra_columns"},
	{"groups of texts", `[["Cold - Hot","Wet - Dry"],["Old - New"]]`, threeCards, ""},
	{"lines of bad items", "[\n[\"Cold\",\"Hot\"],\n[\"Lonely\"],\nnull,\n[\"hot\",\"cold\"],\n{\"left\":\"Half\"},\n{\"left\":\"\",\"right\":\"x\"}\n]", "Cold=Hot", "3:one_end 4:one_end 5:repeat 6:one_end 7:one_end"},
	{"JSON Lines", "{\"l\":\"Cold\",\"r\":\"Hot\",\"id\":1}\n{\"l\":\"Wet\",\"r\":\"Dry\",\"id\":2}\n", twoCards, "1:extra_columns"},
	{"lines of pairs", "[\"Cold\",\"Hot\"],\n[\"Wet\",\"Dry\"],\n", twoCards, ""},
	{"mapping", `{"Cold":"Hot","Wet":"Dry"}`, twoCards, ""},
	{"mapping in lower case", `{"name":"Ours","cards":{"cold":"hot","wet":"dry"}}`, "cold=hot; wet=dry", "1:extra_columns 1:ambiguous"},
	{"mapping with header words", `{"Low":"High","Start":"End","Cold":"Hot"}`, "Low=High; Start=End; Cold=Hot", "1:ambiguous"},
	{"list of mappings", `[{"Cold":"Hot"},{"Wet":"Dry"}]`, twoCards, ""},
	{"keyed by id", `{"1":{"from":"Cold","to":"Hot"},"2":{"from":"Wet","to":"Dry"}}`, twoCards, ""},
	{"texts keyed by id", `{"1":"Cold - Hot","2":"Wet - Dry"}`, twoCards, ""},
	{"pairs keyed by id", `{"1":["Cold","Hot"],"2":["Wet","Dry"],"3":["Old","New"]}`, threeCards, "1:ambiguous"},
	{"pairs keyed by name", `{"heat":["Cold","Hot"],"water":["Wet","Dry"]}`, twoCards, "1:ambiguous"},
	{"pair in a field", `[{"id":1,"ends":["Cold","Hot"],"tags":["a","b"]},{"id":2,"ends":["Wet","Dry"]}]`, twoCards, "1:extra_columns 1:extra_columns"},
	{"text in a field", `[{"id":1,"text":"Cold - Hot"},{"id":2,"text":"Wet - Dry"}]`, twoCards, "1:header 1:extra_columns"},
	{"unknown keys", `[{"foo":"Cold","bar":"Hot"},{"bar":"Dry","foo":"Wet"}]`, twoCards, "1:header"},
	{"mirrored keys", `[{"rightThing":"Hot","leftThing":"Cold"}]`, "Cold=Hot", "1:header"},
	{"columns", `{"left":["Cold","Wet"],"right":["Hot","Dry"]}`, twoCards, ""},
	{"indexed columns", `{"left":{"0":"Cold","1":"Wet"},"right":{"0":"Hot","1":"Dry"}}`, twoCards, ""},
	{"translations", `[{"left":{"es":"Frío","en":"Cold"},"right":{"en":"Hot","es":"Calor"}}]`, "Cold=Hot", "1:extra_columns"},
	{"numbers as labels", `[{"left":1990,"right":2020},["0%","100%"]]`, "1990=2020; 0%=100%", ""},
	{"settings beside cards", "{\"title\":\"Ours - new\",\n\"players\":{\"min\":2,\"max\":8},\n\"look\":{\"font\":\"big\"},\n\"owners\":[\"me\",\"you\"],\n\"cards\":[[\"Cold\",\"Hot\"]]}",
		"Cold=Hot", "1:extra_columns 2:extra_columns 2:extra_columns 3:extra_columns 4:extra_columns"},
	{"copied from a program", "// ours\nexport const cards = [\n{left: 'It\\'s \"cold\"', right: \"\\u00c9t\\u00e9\"}, /* x */\n('Wet', 'Dry'),\n];", `It's "cold"=Été; Wet=Dry`, "1:comment 3:comment"},
	{"code fence", "```json\n[[\"Cold\",\"Hot\"]]\n```\n", "Cold=Hot", ""},
	{"pair of translated ends", `[[["Cold","Frío"],["Hot","Calor"]]]`, "Cold=Hot", "1:ambiguous"},
	{"pairs of ends by language", `[[{"es":"Frío","en":"Cold"},{"en":"Hot"}],[{"en":"Wet"},{"en":"Dry"}]]`, twoCards, "1:extra_columns"},
	{"pairs of ends as objects", `[[{"text":"Cold"},{"text":"Hot"}]]`, "Cold=Hot", ""},
	{"translated ends, one card broken", `[[["Cold","Frío"],["Hot","Calor"]],[["Half","Medio"]],[["Wet"],["Dry"]]]`, twoCards, "1:one_end 1:ambiguous"},
	{"groups of pairs", `[[["Cold","Hot"],["Wet","Dry"]],[["Old","New"]]]`, threeCards, ""},
	{"group of two records", `[[{"name":"x","left":"Cold","right":"Hot"},{"name":"y","left":"Wet","right":"Dry"}]]`, twoCards, "1:extra_columns"},
	{"numbered keys", `{"card1_left":"Cold","card1_right":"Hot","right2":"Dry","left2":"Wet","left3":"Half"}`, twoCards, "1:extra_columns"},
	{"empty", `{"cards":[]}`, "", ""},
}

func TestJSON(t *testing.T) { check(t, jsonExamples) }
