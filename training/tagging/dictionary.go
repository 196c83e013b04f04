package tagging

import (
	"maps"
	"slices"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/usage"
	"svlint/models/wordtable"
	"svlint/training/corpus"
)

const (
	leastTagCount  = 2    // rarer tags are slips
	completeCount  = 40   // a word seen this often has shown all its tags
	leastShare     = 0.01 // of a word's occurrences, for a tag to be its candidate
	rareCount      = 3    // words up to this count stand in for unknown ones
	leastGuessBase = 30   // rare words that an ending needs
)

type tagCounts map[suc.Tag]int

func (c tagCounts) total() (total int) {
	for _, count := range c {
		total += count
	}
	return total
}

func countTag(counts map[string]tagCounts, key string, tag suc.Tag) {
	if counts[key] == nil {
		counts[key] = tagCounts{}
	}
	counts[key][tag]++
}

// dictionary returns the tag set and the tags that words and endings have in the sentences.
func (r Resources) dictionary(sentences []corpus.Sentence) tagger.Parts {
	all, words, endings := tagCounts{}, map[string]tagCounts{}, map[string]tagCounts{}
	for _, sentence := range sentences {
		for i, word := range sentence.Words {
			all[sentence.Tags[i]]++
			countTag(words, spelling(word), sentence.Tags[i])
		}
	}
	maps.DeleteFunc(all, func(_ suc.Tag, count int) bool { return count < leastTagCount })
	parts := tagger.Parts{Tags: slices.Sorted(maps.Keys(all))}
	parts.Tags = parts.Tags[:min(len(parts.Tags), tagger.MaxTags)]
	model := tagger.New(parts, r.Lexicon, r.Usage)

	for _, sentence := range sentences {
		for i, written := range sentence.Words {
			if words[spelling(written)].total() > rareCount {
				continue
			}
			word := model.Describe(written)
			for letters := range tagger.GuessLetters + 1 {
				countTag(endings, word.GuessKey(letters), sentence.Tags[i])
			}
		}
	}
	// A word seen once is left out, so that training too meets words that it must guess.
	maps.DeleteFunc(words, func(_ string, counts tagCounts) bool { return counts.total() == 1 })
	maps.DeleteFunc(endings, func(key string, counts tagCounts) bool { return len(key) > 2 && counts.total() < leastGuessBase })
	maps.Copy(words, endings)

	entries, starts := map[string]uint32{}, map[string]int{}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		var list []tagger.Index
		total := words[word].total()
		for index, tag := range parts.Tags {
			if count := words[word][tag]; count > 0 && (float64(count) >= leastShare*float64(total) || count >= 5 && word[0] != 0) {
				list = append(list, tagger.Index(index))
			}
		}
		if _, stored := starts[string(list)]; !stored {
			starts[string(list)] = len(parts.Lists)
			parts.Lists = append(parts.Lists, list...)
		}
		entries[word] = uint32(tagger.NewEntry(starts[string(list)], len(list), total >= completeCount && len(list) > 0))
	}
	parts.Dictionary = wordtable.Build(entries)
	return parts
}

func spelling(word string) string { return usage.Spelling(lexicon.Normalize(word)) }
