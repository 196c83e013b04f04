package rules_test

import (
	"slices"
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/lexicon"
)

func TestMisspellings(t *testing.T) {
	for kind, lines := range map[string][]string{
		"slips": {
			"Vi måste [dokumetnera → dokumentera] allt.", "Det är en bra [lösnnig → lösning].", "Det här är vår nya [hemsid → hemsida].", "Jag har [glömtt → glömt] det.",
			"[Nstan → Nästan] alla kom till mötet.", "DET HÄR ÄR [VIKTIGTT → VIKTIGT] FÖR OSS.", "Vi flyttade till [Götebrog → Göteborg] i fjol.",
		},
		"compounds": {
			"Öppna [inställningsmeynn → inställningsmenyn] igen.", "Välj ett [betalningsätt → betalningssätt].",
			"Ställ fram en [glassskål → glasskål].", "Spara [PDF-dokumnetet → PDF-dokumentet] först.", "Vi har en ny [utbildningplan → utbildningsplan].",
		},
		"sounds": {"Det är svårt att [sjilja → skilja] dem åt.", "Vi behöver mer [informasjon → information].", "Kan du [jälpa → hjälpa] mig?"},
		"dots":   {"Han har många [fragor → frågor].", "Det var en stor [forandring → förändring]."},
		"forms":  {"Hon [drickade → drack] sitt kaffe.", "Hon har många [vänar → vänner]."},
		"together": {"Vi gör det [genomatt → genom att] fråga.", "Det är stängt [pågrund → på grund] av snö.",
			"Hon kan [tillochmed → till och med] simma.", "Det håller inte [ilängden → i längden].", "Det kostar [förmycket → för mycket] pengar."},
		"doubling":          {"Han har sagt upp sitt [abbonemang → abonnemang].", "Du har ett nytt [medelande → meddelande]."},
		"common on the web": {"Det tar [åtminstonde → åtminstone] en timme."},
	} {
		t.Run(kind, func(t *testing.T) {
			for _, line := range lines {
				_, wrong, right := parseError("spelling: " + line)
				expect(t, nil, "spelling", wrong, right)
			}
		})
	}
}

func TestUnlistedWordsThatAreRight(t *testing.T) {
	for _, text := range []string{
		"Vi granskar loggrotationsinställningarna och kaffebryggarbeståndet.",
		"Lösningen är oprioriterad men schemaläggbar.",
		"Vi mergade branchen och populerade tabellen med callbackfunktioner.",
		"Enligt Ngugi Wathiongo och Þórdís Guðmundsdóttir är det så.",
		"Han sa att det var the right thing att göra, à la carte.",
		"Se avsnitt 3b om IPv6, EU:s regler och k8s-klustret.",
		"Funktionen LETAUPP läser txt och jpg i underfönstret, ev med förinställningar.",
		"Hunden beter sig väl i enlighet med första regeln.",
		"Varje kontohavare får betalt för sin mertid, eller för visumförlängning.",
		"Ministern svarade så här på frågan i går. Vi har ikke sett noen kritikk av regjeringen, og vi vil også si det.",
		"Ett repositorium (förk. repo) har en egen yrkesbeskr. i listan.",
		"Ingen anslutn.",
		"Klassens konstruktor instansierar en selektor, och listan populeras när du skrollar.",
		"Vi erbjuder utbildnings- och forskningsstöd.",
	} {
		if _, findings := check(t, text, nil); len(findings) > 0 {
			t.Errorf("%q got %q", text, messages(findings))
		}
	}
}

func TestAMisspeltWordGivesOneFinding(t *testing.T) {
	expect(t, nil, "spelling", "Då får du en renare utskift.", "Då får du en renare utskrift.")
	if _, findings := check(t, "Vi har en bra lösnnig.", nil, "unknown-word"); len(findings) != 1 || findings[0].Rule != "spelling" {
		t.Errorf("got %q", messages(findings))
	}
}

func TestAnUnknownWordHidesNoOtherFinding(t *testing.T) {
	_, findings := check(t, "Vi har ett snorkelblurpation.", nil, "unknown-word")
	if !slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Rule == "en-ett" }) {
		t.Errorf("got %q", messages(findings))
	}
}

func TestTheDocumentIsEvidence(t *testing.T) {
	const term, slip = "Här finns en vektro som vi använder.\n\n", "Det gäller alldrig här.\n\n"
	for _, c := range []struct {
		name, text string
		findings   int
	}{
		{"once", term, 1},
		{"in its code", term + "```\nnyVektro(1)\n```\n", 0},
		{"often", strings.Repeat(term, 3), 0},
		{"in other forms", "Vi har en bra konstruktor här.\n\nDen nya konstruktorn är lika.\n\nVåra konstruktorer är tomma.\n", 0},
		{"less often than the correction", strings.Repeat(term, 2) + strings.Repeat("Vi har en vektor här.\n\n", 2), 2},
		{"a common misspelling", strings.Repeat(slip, 4) + "`alldrig`\n", 4},
	} {
		_, findings := check(t, c.text, nil)
		if found := len(slices.DeleteFunc(findings, func(f finding.Finding) bool { return f.Word == nil })); found != c.findings {
			t.Errorf("%s: got %d findings, want %d", c.name, found, c.findings)
		}
	}
	if _, findings := check(t, strings.Repeat(term, 3), nil, "unknown-word"); len(findings) != 3 || findings[0].Rule != "unknown-word" {
		t.Errorf("what spelling withdraws is unknown, but got %q", messages(findings))
	}
}

func TestOnlyAWellKnownMisspellingIsFixedSafely(t *testing.T) {
	for text, safe := range map[string]bool{
		"Det har jag alldrig sagt.":                  true,
		"Vi vill sammarbeta med er.":                 true,
		"Vi måste dokumetnera allt.":                 false,
		"Alldrig har jag sagt det.":                  false,
		"Han skrev ”alldrig” på tavlan.":             false,
		"Det stavas inte alldrig.":                   false,
		"Det har jag alldrig sagt om `alldrig` här.": false,
		"Det har jag aldrig sagt om dattan där.":     false,
		"Vi har full kontrol över det.":              false,
	} {
		_, findings := check(t, text, nil)
		if len(findings) > 1 || (finding.SafeEdits(findings) != nil) != safe {
			t.Errorf("%q got %+v", text, findings)
		}
	}
}

func TestOwnWords(t *testing.T) {
	own := &phrase.Vocabulary{Words: []string{"zorbla", "kubernetix", "fnuster", "q-zvex"}, Nouns: map[string]lexicon.Gender{"splonk": lexicon.Common}}
	unknown := func(word string, vocabulary *phrase.Vocabulary) bool {
		_, findings := check(t, "Det är så att "+word+" finns här hos oss.", vocabulary, "unknown-word")
		return slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Word != nil })
	}
	for word := range strings.FieldsSeq("zorbla zorblade zorblas zorblningen ozorblad Kubernetix Kubernetix-klustret kubernetixklustret " +
		"testzorblaren fnustret fnusterzorblare q-zvexen splonkarna splonkfilen") {
		if unknown(word, own) || !unknown(word, nil) {
			t.Errorf("%s: unknown with the list %v, and without it %v", word, unknown(word, own), unknown(word, nil))
		}
	}
	for word := range strings.FieldsSeq("zorbl zorblaxq kubernetixklsutret Kubernetix-klsutret xqzkubernetix") {
		if !unknown(word, own) {
			t.Errorf("%s is accepted", word)
		}
	}
	expect(t, own, "spelling", "Vi kör Kuberentix i dag.", "Vi kör Kubernetix i dag.")
}

func TestSpellingIsTheSameHoweverTheLettersAreEncoded(t *testing.T) {
	for _, text := range []string{"Det är en bra lo\u0308snnig.", "Det är en bra lös\u00adnnig.", "Det är en bra **lösnnig**.", "Det är en bra IT\u2011lösnnig."} {
		if fixed, findings := check(t, text, nil); len(findings) != 1 || !strings.Contains(lexicon.Normalize(fixed), "lösning") {
			t.Errorf("%q became %q by %q", text, fixed, messages(findings))
		}
	}
}
