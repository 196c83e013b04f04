package language

import (
	"strings"
	"sync"
)

// Tag returns what a document gives as its language if that names one, as "sv-FI", "nb_NO" and "english" do.
// It returns "" for anything else: a programming language, a template's variable, "und".
func Tag(text string) string {
	if languageNames()[primary(text)] && !strings.ContainsAny(text, " {}<>$%") {
		return text
	}
	return ""
}

// IsSwedish reports whether a declared language is Swedish: "sv", "sv-FI", "sv_SE", "swedish", "svenska".
// So is "se", which properly means Northern Sami but is mostly the country's code by mistake.
func IsSwedish(tag string) bool {
	switch primary(tag) {
	case "sv", "swe", "swedish", "svenska", "se":
		return true
	}
	return false
}

// IsForeign reports whether a language is declared, and is not Swedish.
func IsForeign(tag string) bool { return tag != "" && !IsSwedish(tag) }

// primary returns a tag without its region, script and encoding.
func primary(tag string) string {
	if n := strings.IndexAny(tag, "-_.@"); n >= 0 {
		tag = tag[:n]
	}
	return strings.ToLower(tag)
}

var languageNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(twoLetterCodes + threeLetterCodes + writtenNames) {
		names[name] = true
	}
	return names
})

const (
	// These are ISO 639-1, with "dk" as writers mistake it, and without "ts", which mostly means TypeScript.
	twoLetterCodes = `aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dk dv dz
		ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu
		ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my
		na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq
		sr ss st su sv sw ta te tg th ti tk tl tn to tr tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu `
	// Most of the full list's codes are also file extensions, so these are the ones that Swedish texts meet.
	threeLetterCodes = `swe eng dan nor nob nno fin isl ice fao deu ger nds gsw fra fre nld dut spa ita por lat grc ell rus ukr pol
		est ara fas per prs ckb kmr som tir tur zho chi yue jpn kor ast fil non ovd gmq fit fkv rom rmy rmf rmu yid smi sma sme smj smn sms sju `
	// As babel, polyglossia and writers name them.
	writtenNames = `swedish svenska english engelska american british usenglish ukenglish australian canadian newzealand
		danish dansk danska norwegian norsk norska bokmal bokmål norwegianbokmal nynorsk finnish suomi finska icelandic íslenska
		isländska faroese samin sami samiska northernsami meänkieli german ngerman austrian naustrian swissgerman deutsch tyska
		french francais français franska dutch nederlands spanish español spanska catalan italian italiano italienska portuguese
		portuges brazil brazilian latin greek russian ryska ukrainian polish polska czech slovak slovene croatian serbian bulgarian
		romanian hungarian magyar estonian latvian lithuanian turkish arabic arabiska persian farsi hebrew hindi thai vietnamese
		chinese japanese korean irish welsh esperanto`
)
