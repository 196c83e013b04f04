package spelling

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"svlint/models/speller"
	"svlint/models/suc"
	"svlint/training/parallel"
)

// compounds counts, for each part, the different compounds in which it comes first, in the middle and last.
type compounds struct {
	first, middle, last map[string]float64
	pairs               map[speller.PairKey]bool
	// attested has the compounds of the running text and the frequency list.
	attested map[string]bool
}

const (
	// Short words make up a misspelling by chance, as in pro+kol+let, so they are counted in edited text alone.
	shortPart = 3 // letters
	// A short part is believed in the lists' compounds if it has so many in the text.
	leastShort = 6
	// The lists have about so many compounds for each in the text.
	listedPerEdited = 8
)

// divide has a speller find the parts of each compound in the evidence.
func (b *builder) divide(model *speller.Model) compounds {
	c := compounds{map[string]float64{}, map[string]float64{}, map[string]float64{}, map[speller.PairKey]bool{}, map[string]bool{}}
	var edited, listed []string
	for _, form := range b.used {
		if use := b.evidence.Uses[form]; use.Lower >= 2 { // one use may be a slip
			edited = append(edited, form)
		} else if use.Web > 0 && !use.isName() {
			listed = append(listed, form)
		}
	}
	for _, form := range b.evidence.Forms {
		if use := b.evidence.Uses[form]; use.Lower < 2 && use.Web == 0 {
			listed = append(listed, form)
		}
	}
	for form, parts := range b.partsOf(model, edited) {
		c.add(parts, listedPerEdited)
		c.attested[form] = true
	}
	for form, parts := range b.partsOf(model, listed) {
		if c.believes(parts) {
			c.add(parts, 0)
			if b.evidence.Uses[form].Web > 0 {
				c.attested[form] = true
			}
		}
	}
	return c
}

// partsOf yields those of the forms that are unlisted compounds.
func (b *builder) partsOf(model *speller.Model, forms []string) iter.Seq2[string, [][]byte] {
	return func(yield func(string, [][]byte) bool) {
		for chunk := range slices.Chunk(forms, 1<<16) {
			for i, parts := range parallel.Map(len(chunk), func() func(int) [][]byte {
				return func(i int) [][]byte {
					word, _ := speller.Encode(nil, chunk[i])
					if b.inventory.owners[chunk[i]] != nil || b.evidence.English[chunk[i]] || b.mayBeSlip(chunk[i]) {
						return nil
					}
					return model.Parts(word)
				}
			}) {
				if len(parts) > 1 && !yield(chunk[i], parts) {
					return
				}
			}
		}
	}
}

// mayBeSlip reports whether a common word's slips would account for the uses of a form.
func (b *builder) mayBeSlip(form string) bool {
	const timesCommoner = 60
	use := b.evidence.Uses[form]
	commonest := b.neighbours.commonest(form)
	return commonest > 0 && (use.Lower < 2 || commonest > timesCommoner*use.Text)
}

func (c compounds) place(i, parts int) map[string]float64 {
	switch i {
	case 0:
		return c.first
	case parts - 1:
		return c.last
	}
	return c.middle
}

func (c compounds) believes(parts [][]byte) bool {
	for i, part := range parts {
		if len(part) <= shortPart && c.place(i, len(parts))[speller.Decode(part)] < leastShort*listedPerEdited {
			return false
		}
	}
	return true
}

func (c compounds) add(parts [][]byte, shortWeight float64) {
	for i, part := range parts {
		if i > 0 {
			c.pairs[speller.KeyOfParts(parts[i-1], part)] = true
		}
		if counts := c.place(i, len(parts)); len(part) <= shortPart {
			counts[speller.Decode(part)] += shortWeight
		} else {
			counts[speller.Decode(part)]++
		}
	}
}

// prefixes begin words without being words. Those that the lexicon lacks would otherwise never be counted.
var prefixes = strings.Fields("o om för av an be miss van sam ur åter icke anti auto bio cyber de dis eko euro ex geo giga hyper infra inter intra " +
	"kilo ko kvasi makro mega meta mikro milli mini mono multi nano neo neuro post pre pro pseudo re semi sub super tele tera trans ultra")

// addParts adds the first, middle and last parts of compounds. Before any have been counted, it goes by how common the words are.
func (c compounds) addParts(roots *[speller.Roots]words, v *inventory) {
	const (
		// A part that has not been seen counts as a fraction of a compound for each millionth of the text that its word has.
		perShare = 0.3e6
		unseen   = 0.05
		// A form that the lexicon does not give for compounds needs this many.
		leastUnlisted = 4
	)
	total := 1e6
	for _, count := range c.last {
		total += count
	}
	expected := func(l *lemma) float64 { return unseen + perShare*min(l.share, 3e-6) }
	firsts := map[string]float64{}
	for _, l := range v.lemmas {
		for _, f := range l.forms {
			counted := c.first == nil || c.first[f.text]+c.middle[f.text] >= leastUnlisted
			switch length := len([]rune(f.text)); {
			case length < 2 || length == 2 && !counted || strings.HasSuffix(f.text, "-"):
			case f.tag.Is(suc.Compounding):
				firsts[f.text] = max(firsts[f.text], expected(l))
			case counted && length > 2 && (f.text == l.base || f.text == l.base+"s" || f.tag.Is(suc.Participle|suc.Common|suc.Singular|suc.Nominative)):
				firsts[f.text] = max(firsts[f.text], expected(l)/64)
			}
		}
	}
	for _, prefix := range prefixes {
		firsts[prefix] = max(firsts[prefix], 30)
	}
	for _, part := range slices.Sorted(maps.Keys(firsts)) {
		roots[speller.Words].add(part, speller.EndPart, bits((c.first[part]+c.middle[part]/4+firsts[part])/total))
		if count := c.middle[part] + (c.first[part]+firsts[part])/32; count >= 0.02 && (len([]rune(part)) > shortPart || c.middle == nil || c.middle[part] > 0) {
			roots[speller.LaterPart].add(part, speller.EndPart, bits(count/total))
		}
	}
	v.apportion(func(text string) float64 { return c.last[text] }, func(l *lemma) *float64 { return &l.heads })
	tags := v.weighTags(func(text string) float64 { return c.last[text] }, func(l *lemma) float64 { return l.heads }, 20)
	for _, l := range v.lemmas {
		if l.class != suc.Noun && l.class != suc.Adjective && l.class != suc.Verb {
			continue
		}
		cost := bits((l.heads+expected(l))/total) / 2 * 2
		for _, f := range l.forms {
			switch length := len([]rune(f.text)); {
			case f.tag&(suc.Compounding|suc.Abbreviation) != 0 || length < 2:
			case length <= shortPart && c.last != nil:
				roots[speller.LaterPart].add(f.text, speller.EndWord, bits((c.last[f.text]+unseen/8)/total))
			case length > 2 || l.class == suc.Noun && l.share > 1e-5:
				roots[speller.LaterPart].add(f.text, speller.EndWord, cost+tags.bits(f.tag)+1)
			}
		}
	}
}

// filter returns the pairs of parts.
func (c compounds) filter() speller.Pairs {
	pairs := speller.NewPairs(len(c.pairs))
	for key := range c.pairs {
		pairs.Add(key)
	}
	return pairs
}
