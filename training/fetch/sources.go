package fetch

// A Source is one file of the data folder.
type Source struct {
	// Path is relative to the folder, and named as the readers expect it.
	Path string
	// URLs are the parts of the file, which are joined with a line break.
	URLs []string
}

const (
	sentenceSets = "https://spraakbanken.gu.se/resurser/meningsmangder/"
	gitHub       = "https://raw.githubusercontent.com/"
	talbanken    = gitHub + "UniversalDependencies/UD_Swedish-Talbanken/b7dfe97684a6ba6e8cc86a11dbe0b40be6a502c8/"
	goldData     = gitHub + "spraakbanken/golddatatools/"
	eukalyptus   = goldData + "a34481abb65042d90c421acb4d3f7d8e27cb683a/"
)

// Official are the open resources that a build can use.
var Official = []Source{
	{"saldo/saldom.xml", []string{"https://svn.spraakbanken.gu.se/sb-arkiv/pub/lmf/saldom/saldom.xml"}},
	{"tagged/suc3.xml.bz2", []string{sentenceSets + "suc3.xml.bz2"}},
	{"tagged/talbanken-train.conllu", []string{talbanken + "sv_talbanken-ud-train.conllu"}},
	{"tagged/talbanken-dev.conllu", []string{talbanken + "sv_talbanken-ud-dev.conllu"}},
	{"tagged/talbanken-test.conllu", []string{talbanken + "sv_talbanken-ud-test.conllu"}},
	{"tagged/eukalyptus.conll", []string{
		eukalyptus + "eukalyptus_blogg.conllu",
		eukalyptus + "eukalyptus_europarl.conllu",
		eukalyptus + "eukalyptus_nyhetstext.conllu",
		goldData + "1ef3a6ff753b755646d6f5fd5ef3472aa4dcb714/eukalyptus_romaner.conllu",
		eukalyptus + "eukalyptus_wikipedia.conllu",
	}},
	{"text/riksdag.xml.bz2", []string{sentenceSets + "rd-ip.xml.bz2"}},
	{"text/statutes.xml.bz2", []string{sentenceSets + "sfs.xml.bz2"}},
	{"text/wikipedia.xml.bz2", []string{sentenceSets + "wikipedia-sv.xml.bz2"}},
	{"text/commonvoice.txt", []string{gitHub + "common-voice/common-voice/a895f8433453b9538f59d4e524491615a8cd1616/server/data/sv-SE/sentence-collector.txt"}},
	{"text/news-ntrex.txt", []string{gitHub + "MicrosoftTranslator/NTREX/c9f006f2c132c932b83ccd7aaa6a35930dd9c370/NTREX-128/newstest2019-ref.swe.txt"}},
}
