package detector

import (
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/usage"
	"svlint/models/wordtable"
)

// A Feature is the hash of a family's name and a value.
type Feature = wordtable.Key

// MostFeatures is how many features of a word are used.
const MostFeatures = 23

// Features are those of one word. Lexical ones name the word itself, and the
// networks have learnt to do without them; general ones it shares with many.
type Features struct{ Lexical, General []Feature }

// OpaqueFeature is the one feature of code, an address or a placeholder.
var OpaqueFeature = wordtable.KeyOf("opaque")

var (
	wordFamily, lemmaFamily     = wordtable.KeyOf("word "), wordtable.KeyOf("lemma ")
	endingFamily, shapeFamily   = wordtable.KeyOf("ending "), wordtable.KeyOf("shape ")
	tagFamily, tagSetFamily     = wordtable.KeyOf("tag "), wordtable.KeyOf("tags ")
	frequencyFamily, joinFamily = wordtable.KeyOf("frequency "), wordtable.KeyOf("compounds ")
)

// FeaturesOf appends the features of a word to the buffers.
func FeaturesOf(w *tagger.Word, lex *lexicon.Lexicon, buffers Features) Features {
	spelling, last := usage.Spelling(w.Form), w.Form[w.LastPart:]
	f := Features{append(buffers.Lexical, wordFamily.Extend(spelling)), append(buffers.General, shapeOf(w))}
	if w.Shape&tagger.Letters == 0 {
		return f
	}
	if last != w.Form {
		f.Lexical = append(f.Lexical, wordFamily.Extend(last))
	}
	f.Lexical = appendLemmas(f.Lexical, last, w.Readings, lex)
	for start, letters := len(spelling), 1; start > 0 && letters <= 3; letters++ {
		_, size := utf8.DecodeLastRuneInString(spelling[:start])
		start -= size
		f.General = append(f.General, endingFamily.Extend(spelling[start:]))
	}
	if w.Origin == tagger.Listed {
		// Rare and unseen words are one class, since no word of the training text is unseen.
		f.General = append(f.General,
			with(frequencyFamily, max(w.Profile.Frequency()/2, 1), w.Profile.Capitals()),
			with(joinFamily, (w.Profile.Begins()+1)/2, (w.Profile.Ends()+1)/2))
	}
	f.General = appendTags(f.General, w)
	return f
}

func with(family Feature, values ...uint32) Feature {
	for _, v := range values {
		family = family.Extend(string([]byte{byte(v), byte(v >> 8), byte(v >> 16), byte(v >> 24)}))
	}
	return family
}

// shapeOf tells how the word is written and how it is known.
func shapeOf(w *tagger.Word) Feature {
	feature := shapeFamily
	for _, trait := range [...]struct {
		has  bool
		name string
	}{
		{w.Shape&tagger.Capitalised != 0, "X"}, {w.Shape&tagger.AllCapitals != 0, "XX"}, {w.Shape&tagger.Letters != 0, "x"},
		{w.Shape&tagger.Digits != 0, "0"}, {w.Shape&tagger.Hyphenated != 0, "-"}, {w.Shape&tagger.Dotted != 0, "."},
		{strings.HasSuffix(w.Form, "-"), "open"},
		{w.Origin == tagger.Listed, "listed"}, {w.Origin == tagger.Compound, "compound"}, {w.Origin == tagger.Ending, "ending"},
	} {
		if trait.has {
			feature = feature.Extend(trait.name)
		}
	}
	return feature
}

// appendLemmas takes the lemma of the first reading as a noun, as a verb and as an adjective.
func appendLemmas(features []Feature, form string, readings []lexicon.Reading, lex *lexicon.Lexicon) []Feature {
	for _, class := range [...]suc.Tag{suc.Noun, suc.Verb, suc.Adjective} {
		for _, reading := range readings {
			tag := reading.Tag()
			if (tag.Is(class) || class == suc.Verb && tag.Is(suc.Participle)) && !tag.Is(suc.Compounding) {
				features = append(features, with(lemmaFamily, uint32(class)).Extend(lex.Lemma(form, reading)))
				break
			}
		}
	}
	return features
}

// appendTags adds the set of the readings' tags as a whole, and then each of them.
func appendTags(features []Feature, w *tagger.Word) []Feature {
	set := len(features)
	features = append(features, tagSetFamily)
	for _, reading := range w.Readings {
		tag := reading.Tag()
		if feature := with(tagFamily, uint32(tag)); !tag.Is(suc.Subjunctive) && !reading.Is(lexicon.Rare) && !slices.Contains(features[set:], feature) {
			features = append(features, feature)
			features[set] += feature * (feature >> 32) // a sum, so that their order does not matter
		}
	}
	return features
}

// fingerprint changes when the features of some made-up words do.
func fingerprint() uint64 {
	var sum Feature
	for _, w := range []tagger.Word{
		{Form: "3,5", Shape: tagger.Digits},
		{Form: "t.ex.", Shape: tagger.Letters | tagger.Dotted, Origin: tagger.Ending},
		{Form: "css-fil-", LastPart: 4, Shape: tagger.Letters | tagger.Capitalised | tagger.AllCapitals | tagger.Hyphenated, Origin: tagger.Compound},
		{Form: "får", Shape: tagger.Letters, Origin: tagger.Listed, Profile: usage.NewProfile(9, 1, 0, 0).WithCompounds(5, 3),
			Readings: []lexicon.Reading{lexicon.NewReading(0, suc.Noun|suc.Neuter|suc.Plural), lexicon.NewReading(0, suc.Verb|suc.Present)}},
	} {
		f := FeaturesOf(&w, new(lexicon.Lexicon), Features{})
		for _, feature := range slices.Concat(f.Lexical, f.General, []Feature{OpaqueFeature}) {
			sum = with(sum, feature.Short())
		}
	}
	return uint64(sum)
}
