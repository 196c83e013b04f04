// Package spelling trains the speller: how likely each word and each part of a compound is, and each slip.
package spelling

import (
	"maps"
	"math"
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/speller"
	"svlint/models/suc"
	"svlint/training/progress"
)

// Build returns the speller file. A first speller, which knows only how common the words are, divides the
// compounds. A second, which knows those, finds the misspellings that the costs of slips are learnt from.
func Build(lex *lexicon.Lexicon, basis []byte, e *Evidence, display *progress.Display) ([]byte, error) {
	job := display.Start("speller", 4)
	defer job.Finish()
	b := builder{lexicon: lex, basis: basis, evidence: e, inventory: newInventory(lex, e), used: slices.Sorted(maps.Keys(e.Uses))}
	b.tables = speller.Tables{Edits: priorRates().edits(), Trigrams: trigrams(b.rareWords())}
	b.neighbours = newNeighbours(b.inventory, e)
	b.adopt()
	job.Advance(1)
	roots := [speller.Roots]words{speller.Words: b.wholeWords()}
	model, err := b.model(roots, compounds{})
	if err != nil {
		return nil, err
	}
	parts := b.divide(model)
	job.Advance(1)
	b.addUnlisted(&roots, parts)
	roots[speller.Phrases] = b.phrases()
	if model, err = b.model(roots, parts); err != nil {
		return nil, err
	}
	job.Advance(1)
	b.tables.Edits = b.slips(model).rates().edits()
	return b.file(), nil
}

type builder struct {
	lexicon    *lexicon.Lexicon
	basis      []byte
	evidence   *Evidence
	used       []string // the keys of the evidence's Uses, in order
	inventory  *inventory
	neighbours neighbours

	edges  []speller.Edge
	pairs  speller.Pairs
	tables speller.Tables
}

func (b *builder) model(roots [speller.Roots]words, c compounds) (_ *speller.Model, err error) {
	roots[speller.Words] = slices.Clone(roots[speller.Words])
	c.addParts(&roots, b.inventory)
	if b.edges, err = buildAutomaton(roots); err != nil {
		return nil, err
	}
	b.pairs = c.filter()
	return speller.Open(b.file(), b.lexicon)
}

func (b *builder) file() []byte {
	return speller.Format.Write(modelfile.Bytes(b.edges), modelfile.Bytes(b.pairs), b.tables.Bytes(), b.basis)
}

const (
	// Below this share, a form's own count says less than its lemma's does.
	tellingShare = 2e-7
	// A name with this share is suggested.
	commonName = 4e-7
)

// adopt takes in the words that the lexicon lacks although edited text and today's writers use them all the time.
func (b *builder) adopt() {
	const (
		often, beyondSlips = 20, 150 // uses in the text
		// No old spelling is as common as inUseToday by the frequency list, and no misspelling as everyday.
		inUseToday, everyday = 1e-6, 4e-6
	)
	for _, text := range b.used {
		use := b.evidence.Uses[text]
		if use.Lower < often || use.Capital > use.Lower || use.Web < min(use.Text/10, inUseToday) || b.inventory.owners[text] != nil || b.evidence.English[text] {
			continue
		}
		if letters := len([]rune(text)); letters > shortPart && (use.Lower >= beyondSlips || use.Web >= everyday || !b.mayBeSlip(text)) && !b.isCompound(text) {
			l := &lemma{base: text, class: suc.Adverb, share: use.share()}
			b.inventory.addForm(l, form{text, suc.Adverb})
			b.inventory.lemmas = append(b.inventory.lemmas, l)
		}
	}
}

func (b *builder) isCompound(text string) bool {
	splits := b.lexicon.Splits(text)
	return len(splits) > 0 && splits[0].Parts == 2 && min(splits[0].At, len(text)-splits[0].At) > shortPart
}

// wholeWords gives each form its own frequency or, if it is rare, that of its lemma and its tag.
func (b *builder) wholeWords() (all words) {
	for _, l := range b.inventory.lemmas {
		for _, f := range l.forms {
			use := b.evidence.Uses[f.text]
			cost := min(bits(l.share+rarest), 28)/2*2 + b.inventory.tags.bits(f.tag) + 1
			if share := use.share(); share >= tellingShare && !l.derived {
				cost = bits(share)
			} else {
				cost = max(cost, bits(tellingShare))
			}
			switch {
			case f.tag.Is(suc.Compounding):
			case l.class == suc.Name:
				all.add(f.text, speller.EndName, cost)
			default:
				if use.isName() { // the count is the name's
					cost += bits(float64(use.Lower+1) / float64(use.count()+1))
				}
				all.add(f.text, speller.EndWord, cost)
			}
		}
	}
	for _, form := range b.used {
		if use := b.evidence.Uses[form]; use.isName() && use.share() >= commonName && use.Web > 0 {
			all.add(form, speller.EndName, bits(use.share()))
		}
	}
	return all
}

// rareWords are those that an unknown word is most like.
func (b *builder) rareWords() (forms []string) {
	for _, form := range b.used {
		if len(form) <= 12 && b.evidence.Uses[form].share() < 1e-6 {
			forms = append(forms, form)
		}
	}
	return forms
}

// addUnlisted adds the words in use that the lexicon lacks: the common compounds as words, and the rest as strangers.
func (b *builder) addUnlisted(roots *[speller.Roots]words, c compounds) {
	const (
		leastShare  = 8e-9
		rareEnglish = 1e-8
		// Writers make a misspelling this often before it counts as a common one.
		commonSlip = 8e-8
	)
	e, strangers := b.evidence, &roots[speller.Strangers]
	coarse := func(share float64) int { return (bits(share) + 1) / 2 * 2 } // which makes the automaton smaller
	for form := range e.English {
		share := rareEnglish
		if b.inventory.owners[form] == nil {
			share += e.Uses[form].share()
		}
		strangers.add(form, speller.EndEnglish, coarse(share))
	}
	for form, share := range e.Names {
		if b.inventory.owners[form] == nil && !e.English[form] {
			strangers.add(form, speller.EndName, coarse(share+e.Uses[form].share()))
		}
	}
	for _, form := range b.used {
		use := e.Uses[form]
		switch {
		case b.inventory.owners[form] != nil || e.English[form] || strings.Contains(form, "-") || use.share() < leastShare || use.Web == 0 && use.count() < 3:
		case use.isName():
			strangers.add(form, speller.EndName, coarse(use.share()))
		case c.attested[form]:
			if use.Lower >= 4 && use.share() >= tellingShare {
				roots[speller.Words].add(form, speller.EndWord, bits(use.share()))
			}
		case use.Lower >= 12 && use.Text > use.Web && b.neighbours.commonest(form) < 3000*use.Text: // editors let it stand: sinom, huller
			strangers.add(form, speller.EndWord, max(0, coarse(use.share())-8))
		case use.Web >= commonSlip && e.Names[form] == 0 && b.mayBeSlip(form):
			strangers.add(form, speller.EndSlip, coarse(use.share()))
		default:
			strangers.add(form, speller.EndWord, coarse(use.share()))
		}
	}
}

// slips counts those of the unlisted words that lie one slip from a far commoner word.
func (b *builder) slips(model *speller.Model) *tally {
	const shortest, timesCommoner = 6, 30
	var t tally
	for _, form := range b.used {
		use := b.evidence.Uses[form]
		if len(form) < shortest || use.Capital > use.Lower || b.inventory.owners[form] != nil || b.evidence.English[form] || b.evidence.Names[form] > 0 {
			continue
		}
		suggestions := model.Check(form, 0).Suggestions
		if len(suggestions) == 0 || suggestions[0].Name || suggestions[0].Odds < 3*speller.Bit || b.evidence.Uses[suggestions[0].Form].share() < timesCommoner*use.share() {
			continue
		}
		typed, _ := speller.Encode(nil, form)
		if meant, ok := speller.Encode(nil, suggestions[0].Form); ok {
			t.add(meant, typed, math.Sqrt(1+use.Web*1e8))
		}
	}
	return &t
}
