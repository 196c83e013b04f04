package swedish

import (
	"strings"
	"sync"
)

// A Kind is a class of words that the writing rules name. Few words need asking about, so an entry does not carry them as it does its Lists.
type Kind uint16

// The kinds.
const (
	Weekday Kind = 1 << iota
	Month
	// A Namesake is a month that is also a person or a planet.
	Namesake
	// A Nationality is an adjective, which with -a is also the language.
	Nationality
	// After a TakesLanguage word, a language is the language and no label in a menu.
	TakesLanguage
	// An Interrogative opens a direct question.
	Interrogative
	// A Connective joins clauses, and is seldom the first word of a title or a label.
	Connective
	// An Institution follows a place in the genitive, in lower case: Lunds universitet.
	Institution
	// A MarkName is what a text calls a punctuation mark that it shows.
	MarkName
	// A CaseName shows that a sentence speaks of capitals, and may misuse them on purpose.
	CaseName
	// A Unit is the symbol of a unit of measurement.
	Unit
	// A Measure is a word that makes the number before it an amount.
	Measure
	// A Clipped word is an abbreviation that ends in a dot.
	Clipped
	// A SpokenAcronym is short, and yet read as a word.
	SpokenAcronym
	// A SentenceAdverb can stand between a verb and its particle.
	SentenceAdverb
)

var kinds = [...]struct {
	kind           Kind
	words, endings string
}{
	{Weekday, "måndag tisdag onsdag torsdag fredag lördag söndag", "s en ens ar arna"},
	{Month, "januari februari mars april maj juni juli augusti september oktober november december", ""},
	{Namesake, "mars maj april juni juli", ""},
	{Nationality, "svensk norsk dansk finsk isländsk samisk engelsk brittisk amerikansk irländsk tysk fransk spansk italiensk " +
		"portugisisk nederländsk holländsk belgisk schweizisk österrikisk polsk tjeckisk slovakisk ungersk rumänsk bulgarisk " +
		"grekisk albansk serbisk kroatisk bosnisk slovensk rysk ukrainsk estnisk lettisk litauisk turkisk kurdisk arabisk " +
		"hebreisk persisk somalisk indisk kinesisk japansk koreansk thailändsk vietnamesisk kanadensisk australisk " +
		"brasiliansk mexikansk syrisk irakisk iransk afghansk europeisk nordisk skandinavisk afrikansk asiatisk", "t a"},
	{TakesLanguage, "på till från tala talar talade prata pratar pratade lära lär lärde mig dig sig oss plugga pluggar studera studerar förstå förstår", ""},
	{Interrogative, "vad vem vems hur varför var vart varifrån när vilken vilket vilka", ""},
	{Connective, "och men eller utan att som eftersom därför alltså så fast fastän medan trots innan vilket när där då", ""},
	{Institution, "universitet kommun län tingsrätt församling stift", ""},
	{MarkName, "tecken tecknet tecknen symbol symbolen operator operatorn punkt punkten komma kommat kommatecken kolon semikolon " +
		"frågetecken frågetecknet utropstecken utropstecknet parentes parentesen jokertecken jokertecknet tangenten knappen", ""},
	{CaseName, "versal versaler versalerna gemen gemener bokstav bokstäver skrivfel", ""},
	{Unit, "kb mb gb tb kib mib gib tib kbit mbit gbit hz khz mhz ghz mm cm dm km kg mg ml cl dl ms kw kwh mw mwh gwh twh kr", ""},
	{Measure, "procent procentenheter promille kronor euro dollar miljoner miljarder gånger grader meter kilometer mil liter gram kilo ton " +
		"sekunder minuter timmar dagar veckor månader år", ""},
	{Clipped, "dvs osv etc ev resp inkl exkl enl ang kl", ""},
	{SpokenAcronym, "ica sas sos saf fass gnu ram rom lan wan mac pin sim gif jar zip dos tex", ""},
	{SentenceAdverb, "inte aldrig alltid också även bara ofta sedan då nu först sällan redan", ""},
}

var kindIndex = sync.OnceValue(func() map[string]Kind {
	index := make(map[string]Kind, 512)
	for _, k := range kinds {
		for word := range strings.FieldsSeq(k.words) {
			index[word] |= k.kind
			for ending := range strings.FieldsSeq(k.endings) {
				index[word+ending] |= k.kind
			}
		}
	}
	return index
})

// Has reports whether a form in lower case is of one of the kinds.
func (k Kind) Has(form string) bool { return kindIndex()[form]&k != 0 }

// The lexicon has its names in lower case, and few of computing's. These are spelt as their owners spell them.
const brands = "Android Angular Apache Apple Arduino Azure Bitbucket Bluetooth ChatGPT Chrome Chromebook Debian Django Docker Dropbox " +
	"Eclipse Excel Facebook Fedora Firefox Fortran GitHub GitLab Gmail Google Haskell Instagram IntelliJ iOS iPad iPhone " +
	"Java JavaScript Jira Kotlin Kubernetes LibreOffice LinkedIn Linux macOS MariaDB Microsoft Minecraft MongoDB Mozilla MySQL " +
	"Netflix OneDrive OpenStreetMap Outlook PayPal Perl Photoshop PlayStation PostgreSQL PowerPoint PowerShell Python Reddit Rust " +
	"Scala SharePoint Skype Snapchat Spotify Thunderbird TikTok Twitter TypeScript Ubuntu Unix WhatsApp Wikidata Wikipedia Windows " +
	"WordPress Xbox YouTube EU FN USA SVT"

var brandIndex = sync.OnceValue(func() map[string]string {
	index := map[string]string{}
	for brand := range strings.FieldsSeq(brands) {
		index[strings.ToLower(brand)] = brand
	}
	return index
})

// Brand returns the spelling of a well-known product or organisation, given in lower case, or "".
func Brand(form string) string { return brandIndex()[form] }

// Variants are pairs of spellings that are both accepted, in their base forms.
const Variants = "mejl, mail; mejla, maila; sajt, site; ska, skall; sa, sade; la, lade; mig, mej; dig, dej; sig, sej; " +
	"någon, nån; något, nåt; någonting, nånting; sådan, sån; i dag, idag; i går, igår; i morgon, imorgon; i kväll, ikväll; i natt, inatt; " +
	"i morse, imorse; i fjol, ifjol; i stället, istället; i gång, igång; i väg, iväg; i sär, isär; framför allt, framförallt; " +
	"över huvud taget, överhuvudtaget; tills vidare, tillsvidare; för resten, förresten; var sin, varsin; " +
	"allt mer, alltmer; allt fler, alltfler; till godo, tillgodo; till hands, tillhands; " +
	"skanna, scanna; skanner, scanner; skript, script; skrolla, scrolla; webb, web; kafé, café; tejp, tape; sprej, spray; " +
	"juice, jos"
