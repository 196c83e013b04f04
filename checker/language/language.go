// Package language tells which blocks of a document are Swedish.
package language

import "svlint/checker/prose"

// A Verdict says whether a block is checked, or why it is not.
type Verdict uint8

// The verdicts.
const (
	Swedish  Verdict = iota
	Declared         // the markup declares another language
	Foreign          // the text reads as another language
)

// Judge returns a verdict for each block of a document. A block that does not show its own language,
// as many a heading does not, is Swedish unless it could be in the foreign language around it.
func Judge(blocks []prose.Block) []Verdict {
	verdicts, weighed := make([]Verdict, len(blocks)), make([]evidence, len(blocks))
	for i := range blocks {
		switch block := &blocks[i]; {
		case block.Language == "":
			weighed[i] = weigh(block.Text, 0)
		case IsSwedish(block.Language):
			// A head start and no more, because translations hold untranslated paragraphs.
			weighed[i] = weigh(block.Text, wordWeight)
		case block.FileWide:
			verdicts[i], weighed[i] = Declared, weigh(block.Text, 0)
		default:
			verdicts[i] = Declared
		}
	}
	overruled := contradicted(blocks, weighed)
	for i := range blocks {
		switch {
		case verdicts[i] != Declared || !blocks[i].FileWide:
		case overruled:
			verdicts[i] = Swedish
		default:
			weighed[i] = evidence{}
		}
	}
	around := surroundings(weighed)
	for i, e := range weighed {
		fitsForeignPassage := around[i]&swedish == 0 && around[i]&e.possible != 0
		if e.lead <= -decisive || fitsForeignPassage {
			verdicts[i] = Foreign
		}
	}
	if presumed := presumedOf(blocks, weighed); presumed != swedish {
		keepPlainSwedish(blocks, weighed, verdicts, presumed)
	}
	return verdicts
}

// contradicted reports whether the text under a file-wide declaration plainly is Swedish, and for the most part.
func contradicted(blocks []prose.Block, weighed []evidence) bool {
	var lead, inSwedish, inOthers int
	for i, e := range weighed {
		switch {
		case !blocks[i].FileWide:
		case e.lead > 0:
			lead, inSwedish = lead+e.lead, inSwedish+len(blocks[i].Text)
		case e.lead < 0:
			inOthers += len(blocks[i].Text)
		}
	}
	return lead >= 2*decisive && inSwedish > inOthers
}

// decisive is the lead that settles a block's language whatever stands around it: one telling word.
const decisive = wordWeight

// surroundings returns, for each block, the languages of the nearest settled blocks on either side.
func surroundings(weighed []evidence) []set {
	around := make([]set, len(weighed))
	var before, after set
	for i := range weighed {
		j := len(weighed) - 1 - i
		before, after = weighed[i].settledOr(before), weighed[j].settledOr(after)
		around[i] |= before
		around[j] |= after
	}
	return around
}

// settledOr asks more of a foreign block than of a Swedish one, since its neighbours may go unchecked for it.
func (e evidence) settledOr(fallback set) set {
	if -2*decisive < e.lead && e.lead < decisive {
		return fallback
	}
	return e.likeliest
}

// ReadsAsForeign reports whether a sentence plainly is in another language, as a quotation in a Swedish block may be.
func ReadsAsForeign(sentence string) bool { return weigh(sentence, 0).lead <= -2*decisive }
