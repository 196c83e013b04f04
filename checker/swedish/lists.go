package swedish

// A List is a named class of words, or a set of such classes.
type List uint64

// The word lists.
const (
	// Modal verbs take a bare infinitive.
	Modal List = 1 << iota
	// A CoreModal is seldom anything but an auxiliary, unlike får and börjar.
	CoreModal
	// After an OpensInfinitive preposition, att is nearly always the infinitive marker: för att läsa.
	OpensInfinitive
	// After a KeepsMainOrder subjunction, the word order of a main clause is accepted.
	KeepsMainOrder
	// An OftenDoubled word has two jobs that meet: det det gäller, var var du, man man ur huse.
	OftenDoubled
	// A Possessing verb often has a person for its subject and a bare noun for its object: har någon ansvar, får en stöd.
	Possessing
	// A Quantifier takes an indefinite plural: många djur.
	Quantifier
	// A Static verb tells where something is, and not where it goes.
	Static
	// An Asking verb can take an indirect question.
	Asking
	// A QuestionAdverb opens a question. Vad and vem are left out, as they can be its subject.
	QuestionAdverb
	// A FixedAdverb stands next to the finite verb. Others, such as ofta, may also come last.
	FixedAdverb
	// After a NoInversion word the subject may come before the verb.
	NoInversion
	// NamesATechnique holds initialisms in -s that own nothing, unlike those of organisations.
	NamesATechnique
	// A noun of VaryingNumber is a Latin plural that is also used as a mass noun: all data, flyttbart media.
	VaryingNumber
	// Have is the auxiliary of the perfect, which takes a supine.
	Have
	// A Copula links a subject to an adjective.
	Copula
	// After a Comparison both cases of a pronoun are right.
	Comparison
	// A Restrictive preposition often opens an attribute of de: de utan konto, de över 65.
	Restrictive
	// A KindNoun is a genitive that lets the determiner agree with either noun: ett slags fil, en slags fil.
	KindNoun
	// A Collective noun may take a plural adjective, and a NeuterPerson a common one.
	Collective
	NeuterPerson
	// A DegreeWord is a determiner that is also an adverb: något större, allt fler.
	DegreeWord
	// A NoNeuter adjective has no usable neuter form.
	NoNeuter
	// An Invariable adjective has only its definite form: en andra chans, högra hörnet.
	Invariable
	// A Ditransitive verb takes two objects, so a determiner after it can be the first: sådant ger en hopp.
	Ditransitive
	// A Portion is an ett-word that takes en when one is ordered: en kaffe, en vatten.
	Portion
	// NamesAWord stands before a word that is spoken of: ordet ska.
	NamesAWord
	// Metalanguage shows that a sentence speaks of words, which it may then quote with their errors.
	Metalanguage
	Quotation
	// Personal holds the forms of the personal pronouns, and Article en and ett.
	Personal
	Article
	// Att is the infinitive marker or the subjunction.
	Att
	// Hen holds the forms of hen and of the project's own pronouns.
	Hen
	// A MarkedGenitive has a colon or an apostrophe before its s: EU:s.
	MarkedGenitive
	// An Unlisted word has letters, and is not in the lexicon.
	Unlisted
)

var lists = [...]struct {
	list  List
	words string
}{
	{Modal, "ska skall skulle kan kunde kunna kunnat måste vill ville vilja velat bör borde får fick få fått torde lär må " +
		"behöver behövde behöva behövt börjar började börja börjat brukar brukade försöker försökte försöka försökt " +
		"tänker tänkte vågar vågade orkar orkade hinner hann slutar slutade kommer verkar verkade slipper tvingas tvingades"},
	{CoreModal, "ska skall skulle kan kunde måste vill ville bör borde brukar brukade"},
	{OpensInfinitive, "för genom utan"},
	{KeepsMainOrder, "att för så eftersom ty"},
	{OftenDoubled, "det var så om man får för"},
	{Possessing, "har hade får fick behöver behövde saknar saknade söker sökte tar tog"},
	{Quantifier, "många flera fler åtskilliga olika vissa andra"},
	{Static, "bor bodde finns fanns ligger låg sitter satt befinner befann jobbar jobbade arbetar arbetade"},
	{Asking, "vet visste veta undrar undrade förstår förstod minns"},
	{QuestionAdverb, "var vart varför när hur"},
	{FixedAdverb, "inte ej aldrig alltid knappast faktiskt ändå"},
	{NoInversion, "kanske ju desto även också bara endast annat t.ex. bl.a."},
	{NamesATechnique, "css js sms mms gps dns https tls rss cms nfs os bios gis"},
	{VaryingNumber, "media data metadata indata utdata"},
	{Have, "ha har hade"},
	{Copula, "är var vara varit vore bli blir blev blivit förbli förblir förblev förblivit verkar verkade känns kändes"},
	{Comparison, "än som utom förutom liksom såsom inklusive"},
	{Restrictive, "utan med över under av i inom från mellan"},
	{KindNoun, "slags sorts sortens slagets typens"},
	{Collective, "team lag par folk gäng grupp familj personal publik styrelse majoritet flertal hälft rest merpart del andel " +
		"mängd rad polis regering"},
	{NeuterPerson, "statsråd biträde vittne ombud offer befäl borgarråd kommunalråd justitieråd fruntimmer syskon proffs"},
	{DegreeWord, "något nåt allt"},
	{NoNeuter, "rädd lat gravid pryd vred kry disträ rigid timid"},
	{Invariable, "andra ena enda förra nästa högra vänstra höger vänster norra södra östra västra kära bästa respektive"},
	{Ditransitive, "ge ger gav gett givit inge inger ingav skänka skänker skänkte lära lär lärde lärt erbjuda erbjuder erbjöd " +
		"kosta kostar kostade bespara besparar lova lovar lovade unna unnar neka nekar nekade beröva berövar önska önskar " +
		"vålla vållar orsaka orsakar garantera garanterar tilldela tilldelar kalla kallar kallade"},
	{Portion, "vatten kaffe te vin öl godis bröd ägg smör glas"},
	{NamesAWord | Metalanguage, "ordet nyckelordet verbet hjälpverbet substantivet adjektivet pronomenet"},
	{Metalanguage, "orden artikeln frasen termen formen formuleringen heter heta stavas stavat stavning böjs sic felaktigt ogrammatiskt"},
	{Quotation, `" ' ” “ ‘ » « „`},
	{Article, "en ett"},
	{Att, "att"},
	{Hen, "hen henom hens"},
}
