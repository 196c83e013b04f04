package detector

// A Kind is a way in which a word can be wrong. It is marked on the word to change.
type Kind uint8

// The kinds. Files store their names, so their order is free.
const (
	None Kind = iota

	Article         // en or ett has the wrong gender: [en] hus
	Determiner      // another determiner or a possessive does not agree: [min] vänner
	Attribute       // an adjective before its noun has the wrong form: ett [stor] hus, den [stor] bilen
	SurplusDefinite // min [bilen], denna [bilden]
	MissingDefinite // den stora [bil], den här [stad], målet med [övning]
	Number          // a noun has the wrong number: många [vän], en [bilar]
	Predicative     // huset är [stor]
	AdverbEnding    // an adverb has an adjective's form: det sker [automatisk]
	Genitive        // a genitive s is missing or surplus: [funktionen] värde

	DemForDe         // [dem] kommer, [dem] nya husen
	DeForDem         // med [de]
	ObjectForSubject // [mig] tror det
	SubjectForObject // med [jag]
	HenForHens       // [hen] bok
	HensForHen       // [hens] läser
	SinForHans       // Anna och [sin] man
	HansForSin       // de ändrar [deras] vanor

	Infinitive // the verb should be an infinitive: kan [går]
	Supine     // har [gå]
	Finite     // it should have a tense, or be an imperative: han [arbeta]

	Split      // the first part of a split compound: [sträng] värde, [efter] som
	LostHyphen // a first part that needs a hyphen: [CSS] kod

	WrongWord   // a real word in another's place: äldre [en] ett år
	Doubled     // the second of two: kan [kan]
	MissingAtt  // the word after the gap: svårt [förstå]
	MissingWord // the word after the gap: med hjälp [ett] verktyg
	ExtraWord   // vill [att] lära
	VerbSecond  // the first of a subject and a verb that should change places: i går [jag] gick
	AdverbPlace // the first of a sentence adverb and a verb that should change places: om jag [kan] inte

	Misspelling // no word at all: en [utskift]

	// Kinds is the number of kinds, with None.
	Kinds
)

var kindNames = [Kinds]string{
	None: "none", Article: "article", Determiner: "determiner", Attribute: "attribute",
	SurplusDefinite: "surplus-definite", MissingDefinite: "missing-definite", Number: "number",
	Predicative: "predicative", AdverbEnding: "adverb-ending", Genitive: "genitive",
	DemForDe: "dem-for-de", DeForDem: "de-for-dem", ObjectForSubject: "object-for-subject", SubjectForObject: "subject-for-object",
	HenForHens: "hen-for-hens", HensForHen: "hens-for-hen", SinForHans: "sin-for-hans", HansForSin: "hans-for-sin",
	Infinitive: "infinitive", Supine: "supine", Finite: "finite", Split: "split", LostHyphen: "lost-hyphen",
	WrongWord: "wrong-word", Doubled: "doubled", MissingAtt: "missing-att", MissingWord: "missing-word", ExtraWord: "extra-word",
	VerbSecond: "verb-second", AdverbPlace: "adverb-place", Misspelling: "misspelling",
}

// String returns the kind's stable name.
func (k Kind) String() string { return kindNames[k] }
