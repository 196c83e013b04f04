package swedish

import "strings"

// Prepositions are the common ones, which writers mix up, the commonest first.
var Prepositions = strings.Fields("i på av för till med om från vid")

// Omissible are the small words that get lost when a sentence is written or rewritten, the likeliest first.
var Omissible = strings.Fields("som en av i är det på ett till den kan för du med om de har sig och man finns jag ska vara vi in än")

// ConfusedWith returns the words that a form gets written in the place of, by ear or by habit.
// Words that are one letter apart need not be listed.
func ConfusedWith(form string) []string { return confusions[form] }

var confusions = map[string][]string{
	"och": {"att"}, "att": {"och", "allt", "ett", "av"}, "å": {"och", "att"},
	"var": {"vart", "vad"}, "vart": {"var", "blev"},
	"en": {"än"}, "än": {"en"}, "de": {"det"}, "det": {"de", "den"}, "den": {"det", "dem"},
	"sätt": {"sett"}, "sett": {"sätt"}, "jämt": {"jämnt"}, "jämnt": {"jämt"},
	"till": {"tills"}, "tills": {"till"}, "in": {"inte"}, "inte": {"in"},
	"igen": {"igenom", "ingen"}, "därav": {"därför"}, "emellan": {"mellan"},
	"innan": {"före"}, "före": {"innan"}, "utan": {"utom"}, "utom": {"utan"},
	"som": {"om"}, "om": {"som"}, "då": {"så"},
}

// SentenceAdverbials are those that end in what looks like a neuter adjective.
var SentenceAdverbials = []string{"helt klart", "så klart", "helt enkelt", "helt säkert"}
