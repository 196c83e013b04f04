package language

// A profile is what gives a language away.
type profile struct {
	// words are common words of at most ten letters. One that is also usual in Swedish text must stand in
	// the Swedish list too, and then tells the two apart no more.
	words string
	// spellings are letters and pairs of letters, with _ for the edge of a word.
	spellings string
	// endings are three letters each. They count where the spelling tells nothing.
	endings string
}

var profiles = [...]profile{
	{ // Swedish
		words: `och att är på som en ett för av med till den det de dem dom har inte om han hon hen hens henom men var jag
			sig vi du ni så från kan ska skall vid eller när efter också upp ut nu då där här hur vad vem vilka vilken vilket
			hade blev blir bli vara varit får få fick finns måste vill skulle kommer kom man mig dig oss er honom henne
			min mitt mina din ditt dina sin sitt sina vår vårt våra ert era hans hennes deras dess denna detta dessa
			alla allt all andra annan annat några någon något ingen inget inga många mycket mer mest bara redan sedan
			utan under över mot mellan genom inom enligt hos åt ur samt än även både varje samma hela själv dock ej
			ny nya nytt stor stort stora liten litet bra god gott två tre år dag del se ser ge ger ta tar ha gör göra
			gå går sa säger tror vet kunna bör igen aldrig alltid ofta kanske eftersom därför ju väl ja nej i in
			skapa välj ange klicka visa visar spara öppna lägg använd använda används skriv läs köp fil filen filer sida hem
			per just nog dit son par ses nå når sen be el vis la må bruk denne å dans andre lille store mod ved het plus van make te ner hej tack webb`,
		spellings: `å ä ö a_ sk kt kr kl kv sv tv sj lj gt rj`,
		endings:   `ade iga igt lig het nde gen gar nen tet rar ken ket len tan dan kar nar ret rat kor gor nor dor ras kas tas sas mar tar sar dar par ett att`,
	},
	{ // English
		words: `the of and to in is that for it with as was on be by at this are from or an not have has had you your we our
			they their them he she his her its which who what when where why how will would can could should may must shall
			if then than there these those been were being but all any each some such no only also more most other into
			about after before between through up out over under use used using see new get set make does did do don doesn
			i a my me us here just like one two first need want please without within while both same very well now
			file files click select choose open show add save name value list page user help edit view type`,
		spellings: `w th sh ea ee oo ou ph y_ ai oa oi qu co ca cu cl cr ct nc ze`,
		endings: `ted sed ned ded led red ied ved ged ked med ons ble ate nts ame ile les lue ies ple ine ase ose ave ode ize ide ure ove ces
			ace ype use ues ive ngs ges tes nes ous ity ess ake ime ice`,
	},
	{ // Norwegian
		words: `og i det på som er en et ei til av å for med at har ikke ikkje de dem den han hun ho jeg eg vi du dere om men
			var seg meg deg oss så fra frå kan skal vil ved eller når etter også opp ut nå da der her hvor hva hvem hvis
			hvordan hvilke hadde ble blir bli være vært får få fikk finnes må skulle kommer kom man ham henne min mitt mine din
			ditt dine sin sitt sine vår vårt våre hans hennes deres denne dette disse alle alt andre annen annet noen noe
			ingen mange mye mer mest bare siden uten under over mot mellom gjennom hos samt enn både hver samme hele selv
			ny nye nytt stor stort store liten god godt to tre år dag del se ser gi ta tar ha gjør gjøre gå går sa sier tror
			vet kunne igjen aldri alltid ofte kanskje fordi derfor ja nei inn gikk ein eit dei kva vere berre frå velg
			bruk bruke brukes vis viser skriv fil filen filer hjem vert desse dersom`,
		spellings: `å æ ø kk hv kj sk kt kr kl kv sv tv sj`,
		endings:   `ene ane lig het nde gen nen tet ken ket len ret ett att`,
	},
	{ // Danish
		words: `og i det på som er en et til af for med at har ikke de dem den han hun jeg vi du jer om men var sig mig dig os
			så fra kan skal vil ved eller når efter også op ud nu da der her hvor hvad hvem hvis hvordan hvilke havde blev
			bliver blive være været får få fik findes må skulle kommer kom man ham hende min mit mine din dit dine sin sit sine
			vores hans hendes deres denne dette disse alle alt andre anden andet nogle nogen noget ingen mange meget mere
			mest kun siden uden under over mod mellem gennem hos samt end både hver samme hele selv ny nye nyt stor stort
			store lille god godt to tre år dag del se ser give tage have gør gøre gå går sagde siger tror kunne igen aldrig
			altid ofte måske fordi derfor ja nej ind gik endnu vælg brug bruge bruges vis viser skriv fil filen filer hjem klik`,
		spellings: `å æ ø kk hv sk kt kr kl kv sv tv gt`,
		endings:   `ene rne ede ige igt lig hed nde gen nen tet ken ket len ret`,
	},
	{ // German
		words: `der die das und ist in den dem des zu von mit sich nicht auf für ein eine einen einem einer als auch es an
			werden wird wurde aus er sie hat dass nach bei um am sind noch wie über so zum zur war haben nur oder aber vor
			bis mehr durch man kann ich du wir ihr wenn diese dieser im vom sein keine kein`,
		spellings: `ä ö ü ß z ei ch w kt kr kl`,
		endings:   `ung hen ben gen nen ken len nde`,
	},
	{ // French
		words: `le la les de des du un une et est en que qui dans pour pas sur au aux avec ce cette ces il elle ils je tu nous
			vous ne se sont suis être par plus ou où mais son sa ses leur mon ma mes tout comme été peut à`,
		spellings: `é è ê î ç ou qu ai eu oi co ca z_`,
	},
	{ // Dutch
		words: `de het een en van is dat die in te niet op voor met zijn er aan ook als bij om maar dan of naar uit door
			wordt worden deze dit ik je we wij ze hij heeft hebben kan geen nog wel wat was zal moet`,
		spellings: `ij aa ee oo oe z w`,
	},
	{ // Spanish, Portuguese and Italian
		words: `el la los las de del y en que un una uno es por con para se su sus al lo como más pero este esta está son no
			os da do dos das em um uma não com ao il di che non per della gli le sono nel si è`,
		spellings: `ñ á í ó ú ã õ ç qu o_ a_ co ca`,
	},
	{ // Finnish
		words: `ja on ei se että oli hän ovat tai kun jos niin mutta kuin myös ole joka tämä voi vain sitä mitä minä
			sinä kanssa olla jotka kaikki nyt`,
		spellings: `ä ö aa ii uu kk a_ sk`,
	},
	{ // Other scripts
		spellings: `я`,
	},
}

// foreignLetters give a word away as surely as if it were listed, whatever else is Swedish about its spelling.
const foreignLetters = "æ ø ü ß ç è ê î ñ"
