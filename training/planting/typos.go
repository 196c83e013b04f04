package planting

import (
	"slices"
	"strings"
	"unicode"

	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

var (
	keyboard = [...][]rune{[]rune("qwertyuiopå"), []rune("asdfghjklöä"), []rune("zxcvbnm")}
	// Letters that sound or look alike.
	alike = [...][]rune{[]rune("aäå"), []rune("oöå"), []rune("eä"), []rune("ae"), []rune("dt"), []rune("mn"), []rune("rnt"), []rune("iy"), []rune("gj"), []rune("ou")}
	// Letters by how often they stray.
	strayLetters = []rune("aaeerrttssnnlid")
)

// typo makes one slip in a word.
func (d *draft) typo(form string) string {
	letters := []rune(form)
	at := d.random.IntN(len(letters))
	if d.chance(0.25) {
		at = len(letters) - 1
	}
	switch d.random.IntN(10) {
	case 0, 1, 2:
		letters = slices.Delete(letters, at, at+1)
	case 3:
		letters = slices.Insert(letters, at, letters[at])
	case 4:
		letters = slices.Insert(letters, at+1, pick(d.random, strayLetters...))
	case 5:
		if at > 0 {
			letters[at-1], letters[at] = letters[at], letters[at-1]
		}
	case 6:
		for _, row := range keyboard {
			if key := slices.Index(row, letters[at]); key >= 0 {
				letters[at] = row[min(max(key+pick(d.random, -1, 1), 0), len(row)-1)]
			}
		}
	default:
		first := d.random.IntN(len(alike))
		for i := range alike {
			if group := alike[(first+i)%len(alike)]; slices.Contains(group, letters[at]) {
				letters[at] = pick(d.random, group...)
				break
			}
		}
	}
	return string(letters)
}

func (w *Word) isPlain() bool {
	return len(w.form) > 1 && !strings.ContainsFunc(w.form, func(r rune) bool { return !unicode.IsLetter(r) })
}

func (d *draft) realWordTypo(at int) bool {
	const tries = 4
	w := d.at(at)
	if !w.isPlain() {
		return false
	}
	own := d.lexicon.Readings(w.form)
	for range tries {
		form := d.typo(w.form)
		readings := d.lexicon.Readings(form)
		if form == w.form || !slices.ContainsFunc(readings, lexicon.EndsCompound) && (len(form) < 2 || !slices.ContainsFunc(readings, standsAlone)) {
			continue
		}
		// Another form of the same word is an error of another kind, or none. Another
		// word with the same tag is wrong only by its meaning, which the network cannot judge.
		sameWord := func(r lexicon.Reading) bool {
			return r.Tag().Class() == w.Tag.Class() && slices.ContainsFunc(own, func(o lexicon.Reading) bool {
				return o.Tag().Class() == w.Tag.Class() && d.lexicon.Lemma(w.form, o) == d.lexicon.Lemma(form, r)
			})
		}
		if slices.ContainsFunc(readings, sameWord) || sameDeterminer(w, form) ||
			w.Tag.Is(suc.Pronoun) && lexicon.Any(readings, suc.Pronoun) || lexicon.Any(readings, w.Tag) && d.chance(0.85) {
			return false
		}
		return d.replace(at, form, w.Tag, detector.WrongWord)
	}
	return false
}

func sameDeterminer(w *Word, form string) bool {
	return w.determiner() != nil && slices.Contains(w.determiner().Forms[:], form) || w.is("de") && form == "dem"
}

func (d *draft) misspell(at int) bool {
	w := d.at(at)
	if !w.isPlain() || len(w.form) < 5 && d.chance(0.7) {
		return false
	}
	if next := d.at(at + 1); next.isPlain() && d.chance(0.06) && d.lexicon.Readings(w.form+next.form) == nil { // två ord ihop
		d.replace(at, w.form+next.form, w.Tag, detector.Misspelling)
		d.splice(at+1, at+2)
		return true
	}
	form := d.typo(w.form)
	return d.lexicon.Readings(form) == nil && d.replace(at, form, w.Tag, detector.Misspelling)
}
