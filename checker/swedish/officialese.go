package swedish

// Officialese lists wordings that plain Swedish avoids, by the reason for it. The list is model-written.
// An entry is “avoided, avoided → preferred”, in base forms, and a reason is a format that cites the words.
var Officialese = [...]struct{ English, Swedish, Entries string }{
	{"“%s” is old-fashioned", "”%s” är ålderdomligt",
		"ej → inte; skall → ska; ehuru → även om; emedan, enär, alldenstund → eftersom; huruvida → om; därest → om; " +
			"jämväl, ävenledes → också; ävensom → och; allenast → bara; städse → alltid; understundom, stundom → ibland; " +
			"sålunda, således → alltså; dylik → sådan; dylikt → sådant; dylika → sådana; envar → var och en; ånyo → igen; medelst → med; " +
			"jämte → tillsammans med; intill dess → tills; försåvitt, för så vitt → om; tillika → dessutom; likväl → ändå; " +
			"icke desto mindre → ändå; eljest → annars; måhända → kanske; spörsmål → fråga; tillfyllest → tillräckligt; " +
			"taga → ta; tager → tar; giva → ge; giver → ger; bliva → bli; bliver → blir; hava → ha; bedja → be"},
	{"“%s” is stiff, and an everyday verb says the same", "”%s” är stelt, och ett vardagligt verb säger samma sak",
		"erhålla, uppbära → få; erlägga → betala; erfordra → kräva; tillse → se till; införskaffa, anskaffa → skaffa; " +
			"nyttja → använda; emotse → se fram emot; tillställa, översända, tillsända → skicka; " +
			"inlämna → lämna in; insända → skicka in; ifylla → fylla i; igångsätta → sätta i gång; kvarstanna → stanna kvar; " +
			"avyttra → sälja; inneha → ha; förfoga över → ha; bibehålla → behålla; erinra om → påminna om; underrätta → informera; " +
			"vidmakthålla → behålla; förorsaka → orsaka; åsamka → orsaka; " +
			"påträffa, anträffa → hitta; förefalla → verka; hemställa om → be om; anhålla om → be om; " +
			"inkomma med → lämna in; vidkännas → erkänna; saluföra → sälja; tillgripa → ta till; avhjälpa → rätta till; ombesörja → ordna"},
	{"“%s” is officialese, which many readers do not use", "”%s” är kanslisvenska, som många läsare inte använder",
		"erforderlig → nödvändig; skyndsam → snabb; avhängig → beroende; innevarande → nuvarande; " +
			"nästkommande, nästföljande → nästa; nästlidna, sistlidna → förra; " +
			"förfaringssätt, tillvägagångssätt → metod; " +
			"frånfälle → död; åberopande av → hänvisning till; vederlag → ersättning; spörja → fråga; " +
			"snarast möjligt → så snart som möjligt; för närvarande, i dagsläget, i nuläget → nu; " +
			"företrädesvis → främst; synnerligen → mycket"},
	{"“%s” is a heavy preposition where a short one will do", "”%s” är en tung preposition där en kort räcker",
		"beträffande, angående → om; med avseende på, vad beträffar, vad avser, såvitt avser → när det gäller; " +
			"i enlighet med, jämlikt → enligt; med undantag av, med undantag för → utom; " +
			"i avsaknad av → utan; under loppet av → under; med användande av, med användning av → med; " +
			"i syfte att, i avsikt att → för att; under förutsättning att, för det fall att, i det fall att, i händelse av att → om; " +
			"med anledning av att, på grund av att, till följd av att → eftersom; vid den tidpunkt då → när; inom ramen för → inom"},
	{"“%s” hides the action in a noun", "”%s” gömmer handlingen i ett substantiv",
		"företa en undersökning av, genomföra en undersökning av → undersöka; göra en bedömning av → bedöma; göra en beräkning av → beräkna; " +
			"genomföra en granskning av, göra en granskning av → granska; utföra en kontroll av, genomföra en kontroll av → kontrollera; " +
			"göra en analys av, genomföra en analys av → analysera; göra en utvärdering av, genomföra en utvärdering av → utvärdera; " +
			"fatta beslut om → besluta om; lämna information om → informera om; ge information om → informera om; " +
			"ha för avsikt att → tänka; ha kännedom om, äga kännedom om → känna till; ha behov av, vara i behov av → behöva; " +
			"göra gällande → hävda; ta i anspråk → använda; ta i beaktande → ta hänsyn till"},
	{"“%s” is often misread", "”%s” missförstås ofta",
		"torde → lär; tillstyrka → säga ja till; avstyrka → säga nej till; bifalla → godkänna; vidlyftig → omfattande; " +
			"icke oväsentlig, inte oväsentlig → viktig; föreligga → finnas"},
	{"“%s” is a vogue word that says less than a plain one", "”%s” är ett modeord som säger mindre än ett vanligt",
		"facilitera → underlätta; adekvat → lämplig; signifikativ → typisk; " +
			"problematik → problem; målsättning → mål; frågeställning → fråga; initialt → först"},
}
