package planting

import (
	"math/rand/v2"
	"strings"

	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

// Vary rewrites a correct sentence, which it overwrites, into another correct
// one that is more like what users write. Most are left much as they are.
func (p *Planter) Vary(s Sentence, strangers *Strangers, random *rand.Rand) Sentence {
	d := &draft{s, p.lexicon, random}
	d.varyPronouns()
	switch draw := random.Float64(); {
	case d.at(0).Tag.Is(suc.Imperative) && draw < 0.2:
		d.task()
	case draw < 0.12:
		d.instruction()
	case draw < 0.19:
		d.heading()
	case draw < 0.22:
		d.description()
	case draw < 0.23:
		d.leadIn()
	}
	if d.chance(0.3) {
		d.addStrangers(strangers)
	}
	if d.chance(0.05) {
		d.quoteWord()
	}
	if last := len(d.Sentence) - 1; last > 0 && d.at(last).is(".") {
		if d.chance(0.1) {
			d.Sentence = d.Sentence[:last]
		} else if d.chance(0.03) {
			d.Sentence[last] = newWord(":", suc.MajorDelimiter)
		}
	}
	if first := d.at(0); d.chance(0.04) && !first.Tag.Is(suc.Name) && first.isPlain() {
		first.Text = first.form
	}
	return d.Sentence
}

var (
	toNeutral = map[string]string{"han": "hen", "hon": "hen", "honom": "hen", "henne": "hen", "hans": "hens", "hennes": "hens"}
	toHenom   = map[string]string{"han": "hen", "hon": "hen", "honom": swedish.Henom, "henne": swedish.Henom, "hans": "hens", "hennes": "hens"}
	toSpoken  = map[string]string{"de": swedish.Dom, "dem": swedish.Dom}
	toYou     = map[string]string{"jag": "du", "mig": "dig", "min": "din", "mitt": "ditt", "mina": "dina"}
	toThem    = map[string]string{"honom": "dem", "henne": "dem"}
	toModern  = map[string]string{"skall": "ska", "icke": "inte", "ej": "inte", "även": "också", "ty": "för", "endast": "bara", "blott": "bara"}
	// An instruction speaks to the reader, whoever the subject was.
	toReader = map[string]string{"sig": "dig", "mig": "dig", "oss": "dig", "sin": "din", "sitt": "ditt", "sina": "dina"}
)

func (d *draft) substitute(forms map[string]string) {
	for i := range d.Sentence {
		w := &d.Sentence[i]
		if !w.Tag.IsAny(suc.Pronoun, suc.Possessive, suc.Determiner, suc.Adverb, suc.Verb, suc.Conjunction) {
			continue
		}
		if form := forms[w.form]; form != "" && (!w.is("mitt") || w.Tag.Is(suc.Possessive)) {
			if w.rewrite(form); form == "dem" {
				w.Tag = plural.of(w.Tag)
				w.Correct = w.Tag
			}
		}
	}
}

func (d *draft) varyPronouns() {
	hasPair := d.has("han", "honom", "hans") && d.has("hon", "henne", "hennes") && d.has("eller", "/")
	switch draw := d.random.Float64(); {
	case draw < 0.2 && !hasPair:
		d.substitute(pick(d.random, toNeutral, toNeutral, toNeutral, toHenom))
	case draw < 0.24:
		d.substitute(toSpoken)
	case draw < 0.5 && !d.has("du", "dig", "din"):
		d.substitute(toYou)
	case draw < 0.7 && !d.has("själv"):
		d.substitute(toThem)
	}
	if d.chance(0.5) {
		d.substitute(toModern)
	}
	polite := d.chance(0.03)
	for at := len(d.Sentence) - 1; at >= 0; at-- {
		switch w := d.at(at); {
		case w.is("de", "dem") && d.at(at+1).is("som") && d.at(at-1).Tag.Is(suc.Preposition) && d.chance(0.4):
			w.rewrite(pick(d.random, "de", "dem"))
		case polite && w.is("du", "dig", "din", "ditt", "dina", "ni", "er", "ert", "era"):
			w.Text = lexicon.Capitalise(w.Text)
		case (w.Tag.IsAny(suc.Noun|suc.Definite, suc.Name) || w.Tag.Is(suc.Noun|suc.Plural) && d.at(at+1).is("med", "utan")) && d.chance(0.1):
			at = d.pronominalise(at)
		}
	}
}

// pronominalise puts a pronoun for a phrase whose case is sure, since the corpora
// have few objects and possessives that are pronouns. It returns where the phrase began.
func (d *draft) pronominalise(noun int) int {
	const object = suc.Pronoun | suc.Definite | suc.Object
	w := d.at(noun)
	first, _ := d.start(noun)
	before, after := d.at(first-1), d.at(noun+1)
	isObject := before.Tag.Is(suc.Preposition) && !before.is("innan", "sedan", "om") && !after.isFinite() && d.lastBefore(first, (*Word).isVerb) >= 0 ||
		before.Tag.Is(suc.Active) && before.Tag.IsAny(suc.Infinitive, suc.Supine, suc.Imperative) && !before.is("vara", "bli", "varit", "blivit") ||
		before.isFinite() && before.Tag.Is(suc.Active) && !before.is("är", "var", "blir", "blev") && d.at(first-2).isSubjectPronoun()
	switch {
	case d.at(first).Tag.IsAny(suc.Adverb, suc.Genitive) && first < noun, before.Tag.IsAny(suc.Name, suc.Noun, suc.Determiner), d.at(first).is("alla", "båda"):
		return noun
	case w.Tag.Is(suc.Name|suc.Genitive) && first == noun:
		d.splice(first, noun+1, newWord(pick(d.random, "hens", "hens", "hennes"), anyPossessive))
	case isObject && w.Tag.Is(suc.Plural|suc.Nominative) && before.Tag.Is(suc.Preposition) && after.is("som", "med", "utan"):
		d.splice(first, noun+1, newWord(pick(d.random, "de", "dem"), plural.of(object)))
	case !isObject || !w.Tag.Is(suc.Nominative) || after.opensClause() || after.is("av", "och", "eller") || after.Tag.IsAny(suc.Name, suc.Noun, suc.Cardinal):
		return noun
	case w.Tag.Is(suc.Plural):
		d.splice(first, noun+1, newWord("dem", plural.of(object)))
	case w.Tag.Is(suc.Name) && !before.is("i"):
		d.splice(first, noun+1, newWord(pick(d.random, "honom", "henne", "hen", "dig", "mig"), common.of(object)))
	default:
		return noun
	}
	return first
}

const quote = "”"

// quoteWord puts quotation marks round a word that keeps its place in the grammar.
func (d *draft) quoteWord() {
	at := d.random.IntN(len(d.Sentence))
	if w := *d.at(at); w.Tag.IsAny(suc.Noun, suc.Verb|suc.Infinitive, suc.Verb|suc.Supine, suc.Adjective) {
		d.splice(at, at+1, quoted(w)...)
	}
}

func quoted(w Word) []Word {
	mark := newWord(quote, suc.PairedDelimiter)
	return []Word{mark, w, mark}
}

// keep cuts the sentence down to a part, which starts with a capital.
func (d *draft) keep(first, end int) {
	d.Sentence = d.Sentence[first:end]
	if w := d.at(0); w.isPlain() {
		w.Text = lexicon.Capitalise(w.Text)
	}
}

// instruction makes an imperative, or an item in a list of aims, of an infinitive and what follows it.
func (d *draft) instruction() {
	at := d.lastBefore(len(d.Sentence)-2, func(w *Word) bool { return w.Tag.Is(suc.Infinitive | suc.Active) })
	for d.at(at-1).is("och", "eller") {
		at = d.lastBefore(at, (*Word).isVerb)
	}
	if !d.at(at).Tag.Is(suc.Infinitive|suc.Active) || !d.at(at-1).Tag.Is(suc.InfinitiveMarker) && !d.at(at-1).is("ska", "bör", "måste", "kan") ||
		!d.standsAlone(at) || d.lastBefore(at, func(w *Word) bool { return w.Tag.Is(suc.WhPronoun) }) >= 0 {
		return
	}
	if d.chance(0.25) {
		d.keep(at, len(d.Sentence))
		d.dropStop(0.75)
		return
	}
	forms := map[int]string{}
	for i := at; i < len(d.Sentence) && !d.at(i).opensClause() && !d.at(i).Tag.Is(suc.InfinitiveMarker); i++ {
		if w := d.at(i); w.Tag.Is(suc.Infinitive) {
			if forms[i] = d.inflect(w, w.Tag, suc.Verb|suc.Imperative); forms[i] == "" || w.Tag.Is(suc.Passive) || w.is("kunna", "ha", "få", "bli", "vilja") ||
				i > at && !d.at(i-1).is("och", "eller", ",") {
				return
			}
		}
	}
	for i, form := range forms {
		d.Sentence[i] = newWord(form, suc.Verb|suc.Imperative|suc.Active)
	}
	d.keep(at, len(d.Sentence))
	d.substitute(toReader)
	d.dropStop(0.2)
}

// task makes an infinitive of an imperative, as the heading of an instruction has: Välja flera dagar.
func (d *draft) task() {
	end := 1
	for end < len(d.Sentence) && !d.at(end).isFinite() && !d.at(end).opensClause() && !d.at(end).isMark() {
		end++
	}
	tag := suc.Verb | suc.Infinitive | suc.Active
	if form := d.inflect(d.at(0), suc.Imperative, tag); form != "" && end > 1 && (d.at(end).is(".", ":", "") || d.at(end).opensClause()) {
		d.Sentence[0] = newWord(form, tag)
		d.keep(0, end)
	}
}

// standsAlone reports whether all that follows a verb belongs to it: each later finite verb has a clause of its own.
func (d *draft) standsAlone(verb int) bool {
	open := 0
	for at := verb + 1; at < len(d.Sentence); at++ {
		switch w := d.at(at); {
		case w.opensClause():
			open++
		case w.isFinite():
			open--
		case w.Tag.Is(suc.PairedDelimiter), w.is("?"):
			return false
		}
		if open < 0 {
			return false
		}
	}
	return !d.at(verb + 1).isMark()
}

func (d *draft) dropStop(share float64) {
	if last := len(d.Sentence) - 1; last > 0 && d.at(last).is(".") && d.chance(share) {
		d.Sentence = d.Sentence[:last]
	}
}

// heading keeps a noun phrase, with the phrases that prepositions and conjunctions join to it.
func (d *draft) heading() {
	noun := d.lastBefore(1+d.random.IntN(len(d.Sentence)), func(w *Word) bool { return w.Tag.Is(suc.Noun | suc.Nominative) })
	if noun < 0 {
		return
	}
	first, _ := d.start(noun)
	if d.at(first).Tag.IsAny(suc.Genitive, suc.WhDeterminer, suc.WhPossessive) && d.at(first-1).Tag.IsAny(suc.Adjective, suc.Participle, suc.Determiner, suc.Possessive) ||
		d.at(first).is("sin", "sitt", "sina") || d.at(first).Tag.Is(suc.Adverb) || d.at(first).is("den", "det", "de") && d.at(noun).Tag.Is(suc.Indefinite) {
		return
	}
	if d.at(first).is("en", "ett") && d.chance(0.6) {
		first++
	}
	for (d.at(noun+1).Tag.Is(suc.Preposition) || d.at(noun+1).is("och", "eller")) && d.chance(0.8) {
		next := d.head(noun + 1)
		if d.at(noun + 2).Tag.Is(suc.Determiner) {
			next = d.head(noun + 2)
		}
		if !d.at(next).Tag.Is(suc.Nominative) || d.at(noun+2).is("den", "det", "de") && d.at(next).Tag.Is(suc.Indefinite) {
			break
		}
		noun = next
	}
	d.keep(first, noun+1)
}

// description leaves out the subject, as reference manuals and messages do: Returnerar värdet. Kunde inte läsa filen.
func (d *draft) description() {
	verb := 0
	for verb < len(d.Sentence) && !d.at(verb).isFinite() {
		verb++
	}
	first, _ := d.start(verb - 1)
	if verb > 0 && first == 0 && d.at(verb).isFinite() && !d.at(verb).is("är", "var") && d.at(verb-1).Tag.IsAny(suc.Noun|suc.Definite, suc.Subject, suc.Name) &&
		!d.at(verb+1).Tag.Is(suc.Subject) && d.standsAlone(verb) {
		if d.at(verb).is("har") && d.at(verb+1).Tag.Is(suc.Supine|suc.Active) { // a changelog's Lagt till stöd
			verb++
		}
		d.keep(verb, len(d.Sentence))
		d.dropStop(0.4)
	}
}

// leadIn stops where a list or a block of code would take over: Du installerar det genom att.
func (d *draft) leadIn() {
	at := d.lastBefore(len(d.Sentence)-1, func(w *Word) bool {
		return w.Tag.IsAny(suc.InfinitiveMarker, suc.Preposition) || w.is("att", "ska", "kan", "är")
	})
	if at > 2 {
		d.Sentence = d.Sentence[:at+1]
		if d.chance(0.7) {
			d.Sentence = append(d.Sentence, newWord(":", suc.MajorDelimiter))
		}
	}
}

func isASCIIWord(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' })
}
