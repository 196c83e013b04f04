package planting

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"svlint/checker/phrase"
	"svlint/models"
	"svlint/models/detector"
	"svlint/training/corpus"
)

var (
	planter   = New(models.Embedded().Lexicon)
	strangers = &Strangers{English: []string{"callback"}, Names: []string{"Flask"}}
)

func tagged(text string) corpus.Sentence {
	words := strings.Fields(text)
	return corpus.Sentence{Words: words, Tags: phrase.NewAnalyzer(phrase.NewDictionary(models.Embedded()), phrase.Vocabulary{}).Tag(words)}
}

// marked writes the sentence with its errors in brackets.
func marked(s Sentence) string {
	words := s.Tagged().Words
	for i, w := range s {
		if w.Error != detector.None {
			words[i] = "[" + w.Text + "]"
		}
	}
	return strings.Join(words, " ")
}

// outcomes returns all the errors of a kind that the sentence gets.
func outcomes(text string, kind detector.Kind) (all []string) {
	s, random := NewSentence(tagged(text)), rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		if faulty, planted := planter.One(s, random, kind); planted && !slices.Contains(all, marked(faulty)) {
			all = append(all, marked(faulty))
		}
	}
	return all
}

func TestEachKindIsPlanted(t *testing.T) {
	tested := map[detector.Kind]bool{}
	for _, c := range []struct {
		kind        detector.Kind
		text, wrong string
	}{
		{detector.Article, "Ett hus brann .", "[En] hus brann ."},
		{detector.Article, "Vi såg ett stort hus .", "Vi såg [en] [stor] hus ."},
		{detector.Article, "Det är ett av de största länderna .", "Det är [en] av de största länderna ."},
		{detector.Determiner, "Mina vänner kom .", "[Min] vänner kom ."},
		{detector.Attribute, "Vi såg den stora bilen .", "Vi såg den [stor] bilen ."},
		{detector.Attribute, "Vi läser sociala medier .", "Vi läser [sociale] medier ."},
		{detector.SurplusDefinite, "Öppna din CSS-fil .", "Öppna din [CSS-filen] ."},
		{detector.MissingDefinite, "Vi bor i den här staden .", "Vi bor i den här [stad] ."},
		{detector.Number, "Hon har många vänner .", "Hon har många [vän] ."},
		{detector.Predicative, "Huset som vi köpte är stort och dyrt .", "Huset som vi köpte är stort och [dyr] ."},
		{detector.AdverbEnding, "Filen sparas automatiskt .", "Filen sparas [automatisk] ."},
		{detector.Genitive, "Vi läser funktionens värde .", "Vi läser [funktionen] värde ."},
		{detector.DemForDe, "De nya husen brann .", "[Dem] nya husen brann ."},
		{detector.DeForDem, "Vi talar med dem .", "Vi talar med [de] ."},
		{detector.ObjectForSubject, "Då ringde hon .", "Då ringde [henne] ."},
		{detector.SubjectForObject, "Vi talar med honom .", "Vi talar med [han] ."},
		{detector.HenForHens, "Vi läser hens bok .", "Vi läser [hen] bok ."},
		{detector.HensForHen, "Hen läser .", "[Hens] läser ."},
		{detector.SinForHans, "Anna och hennes bror kom .", "Anna och [sin] bror kom ."},
		{detector.HansForSin, "De ändrar sina vanor .", "De ändrar [deras] vanor ."},
		{detector.Infinitive, "Vi kan läsa och skriva .", "Vi kan läsa och [skriver] ."},
		{detector.Supine, "Vi har skrivit brevet .", "Vi har [skriva] brevet ."},
		{detector.Finite, "Han arbetar här .", "Han [arbeta] här ."},
		{detector.Split, "Ange ett strängvärde .", "Ange ett [sträng] värde ."},
		{detector.Split, "Vi går eftersom det regnar .", "Vi går [efter] som det regnar ."},
		{detector.LostHyphen, "Starta Flask-appen .", "Starta [Flask] appen ."},
		{detector.WrongWord, "Det är svårt att läsa .", "Det är svårt [och] läsa ."},
		{detector.WrongWord, "Jag säger inget .", "Jag [äger] inget ."},
		{detector.Doubled, "Du kan läsa .", "Du kan [kan] läsa ."},
		{detector.MissingAtt, "Det är svårt att läsa .", "Det är svårt [läsa] ."},
		{detector.MissingWord, "Det går med hjälp av ett verktyg .", "Det går med hjälp [ett] verktyg ."},
		{detector.ExtraWord, "Jag vill lära mig .", "Jag vill [att] lära mig ."},
		{detector.VerbSecond, "I går gick jag hem .", "I går [jag] gick hem ."},
		{detector.AdverbPlace, "Ring om du inte kan .", "Ring om du [kan] inte ."},
		{detector.Misspelling, "Utskriften kom .", "[Utskiften] kom ."},
	} {
		if all := outcomes(c.text, c.kind); !slices.Contains(all, c.wrong) {
			t.Errorf("%s: %q is not among %q", c.kind, c.wrong, all)
		}
		tested[c.kind] = true
	}
	if len(tested) != int(detector.Kinds)-1 {
		t.Errorf("only %d kinds are tested", len(tested))
	}
}

func TestWhatWouldStillBeRightIsNotPlanted(t *testing.T) {
	for _, c := range []struct {
		kind        detector.Kind
		text, right string
	}{
		{detector.Article, "Vi gör ett test .", "[en] test"},
		{detector.Determiner, "Vi säljer vårt hus .", "[våra] hus"},
		{detector.Attribute, "Vi dricker kallt vatten .", "[kalla] vatten"},
		{detector.MissingDefinite, "Vi såg den stora bilen som kom .", "[bil] som"},
		{detector.SurplusDefinite, "Vi såg alla bilar .", "[bilarna]"},
		{detector.DeForDem, "Det är bra för dem som kommer .", "[de] som"},
		{detector.ObjectForSubject, "Hon är äldre än jag .", "än [mig]"},
		{detector.SinForHans, "Han älskar hans fru .", "[sin] fru"},
		{detector.Infinitive, "Vi borde gå hem .", "[gått]"},
		{detector.Finite, "Vi gick när hon äter .", "[ätit]"},
		{detector.Finite, "Hon kommer hem .", "[kom]"},
		{detector.Split, "Vi gör en ändring .", "[änd] ring"},
		{detector.Split, "Vi bor i en storstad .", "[stor] stad"},
		{detector.MissingAtt, "Vi kommer att gå .", "[gå]"},
		{detector.AdverbPlace, "Hon sa att hon inte kan .", "[kan] inte"},
	} {
		for _, outcome := range outcomes(c.text, c.kind) {
			if strings.Contains(outcome, c.right) {
				t.Errorf("%s: %q is right", c.kind, outcome)
			}
		}
	}
}

func TestVariations(t *testing.T) {
	for text, wants := range map[string][]string{
		"Han ska läsa sin bok och skriva ett brev .": {
			"Hen ska läsa sin bok och skriva ett brev .", "Läs din bok och skriv ett brev .", "Läsa sin bok och skriva ett brev", "Ett brev",
		},
		"Metoden returnerar ett värde .": {
			"Returnerar ett värde .", "Metoden \ufffc returnerar ett värde .", "\ufffc returnerar ett värde .", "\ufffc-metoden returnerar ett värde .",
			"Metoden returnerar ett callback .", "Metoden returnerar ett värde",
		},
		"Välj en profil .":              {"Välja en profil"},
		"Vi har lagt till stöd .":       {"Lagt till stöd"},
		"Vi talar med barnen .":         {"Vi talar med dem ."},
		"Vi talar med barn utan hem .":  {"Vi talar med de utan hem ."},
		"Vi talar med dem som kommer .": {"Vi talar med de som kommer .", "Vi talar med dom som kommer ."},
	} {
		s, random, seen := tagged(text), rand.New(rand.NewPCG(1, 2)), map[string]bool{}
		for range 20_000 {
			seen[marked(planter.Vary(NewSentence(s), strangers, random))] = true
		}
		for _, want := range wants {
			if !seen[want] {
				t.Errorf("%q never becomes %q", text, want)
			}
		}
	}
}

func TestOddSentencesStayWellFormed(t *testing.T) {
	pool := tagged("När hon inte kan läsa de nya CSS-filerna , ska İstanbuls ÄLDSTA in- och utflöde ( 3 ) ha sparats för att dem som \ufffc är fel ? Skriv sin e-post .")
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		var odd corpus.Sentence
		for at, left := random.IntN(len(pool.Words)), 1+random.IntN(8); left > 0; at, left = at+1+random.IntN(4)/3*random.IntN(20), left-1 {
			odd.Words, odd.Tags = append(odd.Words, pool.Words[at%len(pool.Words)]), append(odd.Tags, pool.Tags[at%len(pool.Words)])
		}
		s := planter.Plant(planter.Vary(NewSentence(odd), strangers, random), random)
		text, starts := s.Text()
		for i, w := range s {
			if w.Text == "" || w.Tag == 0 || strings.ContainsAny(w.Text, " \ufffd") || !strings.HasPrefix(text[starts[i]:], w.Text) {
				t.Fatalf("%q became %q", odd.Words, marked(s))
			}
		}
		if len(s) == 0 {
			t.Fatalf("nothing is left of %q", odd.Words)
		}
	}
}
