package terms

import (
	"hash/maphash"
	"slices"
	"sync"
	"sync/atomic"

	"svlint/checker/phrase"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

// A pattern is a wording in one word class, and what to write in its place.
type pattern struct {
	term *Term
	*wording
	// instead is nil if the term has no Use.
	instead *wording
	// preferred tells that the wording is the Use itself. It shields what lies inside it, as e-post does post.
	preferred bool
	// caseSensitive tells that the wording is ruled out only with its capitals as they are: IT, Internet.
	caseSensitive bool
}

// An index has the patterns by each form of their head.
type index struct {
	lexicon *lexicon.Lexicon
	build   sync.Once
	byForm  map[string][]*pattern
	longest int
	// prefixes has a bit for the first bytes of each form, which spares most of the search inside a word.
	prefixes [1 << 10]uint64
	// misses remembers, by their hashes, words that hold no term.
	misses [1 << 15]atomic.Uint64
	seed   maphash.Seed
}

// indexFor inflects the terms when they are first needed, since the lexicon is not known before.
func (s *Set) indexFor(sentence *phrase.Sentence) *index {
	x := s.index.Load()
	if x == nil || x.lexicon != sentence.Lexicon() {
		fresh := &index{lexicon: sentence.Lexicon()}
		if !s.index.CompareAndSwap(x, fresh) {
			return s.indexFor(sentence)
		}
		x = fresh
	}
	x.build.Do(func() {
		x.byForm, x.seed = make(map[string][]*pattern, 16*len(s.terms)), maphash.MakeSeed()
		uses := map[string]map[suc.Tag]*wording{}
		for i := range s.terms {
			term := &s.terms[i]
			if uses[term.Use] == nil {
				uses[term.Use] = map[suc.Tag]*wording{}
			}
			x.addTerm(sentence, term, uses[term.Use])
		}
	})
	return x
}

// addTerm shares the inflected Use with the other terms that have it.
func (x *index) addTerm(s *phrase.Sentence, term *Term, inflected map[suc.Tag]*wording) {
	var use *wording
	useAs := func(class suc.Tag) *wording {
		if inflected[class] == nil && use != nil {
			inflected[class] = use.inflect(s, class, false)
			x.add(&pattern{term: term, wording: inflected[class], instead: inflected[class], preferred: true})
		}
		return inflected[class]
	}
	if term.Use != "" {
		use = new(newWording(term.Use))
	}
	if len(term.Not) == 0 {
		useAs(sharedClasses(s, use, use)[0])
	}
	for _, text := range term.Not {
		avoided := newWording(text)
		caseSensitive := use != nil && slices.Equal(avoided.forms, use.forms) || hasCapital(text) && isOrdinary(s, &avoided)
		for _, class := range sharedClasses(s, &avoided, use) {
			own := class
			if class == suc.Name && !avoided.isName() && !caseSensitive && avoided.fit(s, suc.Noun) == attested {
				own = suc.Noun // its inflected forms are ruled out too, though a name has none to offer
			}
			x.add(&pattern{term: term, wording: avoided.inflect(s, own, true), instead: useAs(class), caseSensitive: caseSensitive})
		}
	}
}

func (x *index) add(p *pattern) {
	for _, c := range p.cells {
		if !slices.Contains(x.byForm[c.form], p) {
			x.byForm[c.form] = append(x.byForm[c.form], p)
		}
		x.longest = max(x.longest, len(c.form))
		if len(c.form) >= shortestPart {
			bit := prefixHash(c.form)
			x.prefixes[bit/64] |= 1 << (bit % 64)
		}
	}
}

func prefixHash(form string) uint16 {
	return uint16(form[0])*1543 + uint16(form[1])*97 + uint16(form[2])
}

func (x *index) mayBeginForm(text string) bool {
	bit := prefixHash(text)
	return x.prefixes[bit/64]&(1<<(bit%64)) != 0
}
