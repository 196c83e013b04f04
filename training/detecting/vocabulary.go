package detecting

import (
	"cmp"
	"maps"
	"slices"

	"svlint/checker/token"
	"svlint/models/detector"
	"svlint/models/modelset"
	"svlint/models/suc"
)

// A vocabulary numbers the features and the tags that the networks know, commonest first.
type vocabulary struct {
	set      *modelset.Set
	features detector.Vocabulary
	size     int
	tags     []suc.Tag // the first, 0, stands for all that are too rare
	tagIndex map[suc.Tag]int
	words    map[string]entry // those that were counted, which spares describing them again
}

// An entry is a word's features, of which so many at the start are lexical.
type entry struct {
	rows    []uint16
	lexical int
}

func newVocabulary(set *modelset.Set, words map[string]int, tags map[suc.Tag]int, mostFeatures, mostTags int) *vocabulary {
	v := &vocabulary{set: set, tagIndex: map[suc.Tag]int{}, words: map[string]entry{}}
	counts, described := map[detector.Feature]int{detector.OpaqueFeature: 1}, map[string]detector.Features{}
	for word, count := range words {
		described[word] = v.describe(word)
		for _, feature := range slices.Concat(described[word].Lexical, described[word].General) {
			counts[feature] += count
		}
	}
	features := commonest(counts, mostFeatures)
	v.features, v.size = detector.NewVocabulary(features), len(features)
	for word, f := range described {
		v.words[word] = v.number(f)
	}
	v.tags = append([]suc.Tag{0}, commonest(tags, mostTags-1)...)
	for i, tag := range v.tags {
		v.tagIndex[tag] = i
	}
	return v
}

func commonest[K cmp.Ordered](counts map[K]int, most int) []K {
	keys := slices.SortedFunc(maps.Keys(counts), func(a, b K) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return keys[:min(len(keys), most)]
}

func (v *vocabulary) describe(written string) detector.Features {
	if token.IsCode(written) {
		return detector.Features{General: []detector.Feature{detector.OpaqueFeature}}
	}
	word := v.set.Tagger.Describe(written)
	return detector.FeaturesOf(&word, v.set.Lexicon, detector.Features{})
}

func (v *vocabulary) number(f detector.Features) entry {
	lexical := v.features.AppendRows(nil, f.Lexical)
	return entry{v.features.AppendRows(lexical, f.General), len(lexical)}
}

func (v *vocabulary) entry(written string) entry {
	if e, counted := v.words[written]; counted {
		return e
	}
	return v.number(v.describe(written))
}
