/** The commonest words of languages that share a script. Of two that score alike, the earlier wins. */
export const COMMON_WORDS: Readonly<Record<string, string>> = {
  en: `the and of to a in is it that was i you he she they we his him her their them with for from
    this these have has had were are be been not but which who what when where would could should
    there at by or if my your our said about after before because than then how can does did its
    on as an so no do me all will one up out like just yes oh`,
  es: `de la que el en y a los se del las un por con no una su para es al lo como más pero sus le
    ha me si sin sobre este ya cuando él ella fue era muy había está yo mi porque dijo también`,
  fr: `de la le et les des en un du une que est pour qui dans a par plus pas au sur ne se ce il sont
    elle je nous vous avec son sa ses mais ou à était avait lui l' d' qu' n' s' j' c' cette aux`,
  de: `der die und in den von zu das mit sich des auf für ist im dem nicht ein eine als auch es an
    er hat aus bei sie nach wird ich war hatte dass noch wie einem einen über aber ihr sein so was`,
  nl: `de van een het en in is dat op te zijn voor met die niet aan er om ook als dan maar bij of
    uit nog naar hij zij ze ik je haar was had heeft zich wat werd door toen geen`,
  it: `di e il la che in a per un è del non le i si una con da al della dei più ma lo gli come ha
    sono nel alla se era mi suo sua lei lui anche l' dell' perché questo aveva`,
  pt: `de a o que e do da em um para é com não uma os no se na por mais as dos como mas foi ao ele
    das tem à seu sua ou quando muito já está eu também ela era você`,
  ca: `de la i el que a en les del un per els es una amb no al va és dels més com ha però seu seva
    l' d' s' hi ho si aquest aquesta també perquè quan ell ella havia molt`,
  ro: `de și şi în a la cu o din pe că nu un se este care mai să pentru ce au fost lui el ea dar sau
    era ca am după când`,
  la: `et in est non ad ut cum quod qui quae sed de si ex a esse ab per enim autem atque nec sunt
    eius quam etiam hoc se me erat eum`,
  sv: `och i att det som en på är av för med till den har de inte om ett han men var jag sig från vi
    så hon hade när efter`,
  da: `og i at det en den til er som på de med han af for ikke der var mig sig men et har om vi hun
    jeg havde fra blev efter ud noget hvad`,
  no: `og i det på som er en til å av han for med at var de ikke den har jeg om et men så seg hun
    hadde fra vi ble etter ut noe hva`,
  fi: `ja on ei että oli hän se mutta kun niin myös ovat joka ole kuin tai sen hänen jo nyt vain
    mitä minä olla sitä jos tämä mukaan kanssa`,
  hu: `a az és hogy nem is egy meg de volt van csak már még el ez ki mint azt ha vagy sem be fel
    kell én ő mert amikor`,
  pl: `w i się na nie z do to że a o jak ale po co jest od za tak przez jego jej go dla już był była
    tym czy ze który mnie`,
  cs: `a se v na je že to s z o do i ve k ale si za by pro po jako od jsem tak jeho její byl byla
    jsou který které než už když není`,
  sk: `a sa v na je že to s z o do aj vo k ale si za by pre po ako od som tak jeho jej bol bola sú
    ktorý ktoré už keď nie`,
  sl: `je in v se na da za so ki pa z ne s bi tudi po kot od ga še iz bo ni sem to ali že bil bila`,
  hr: `je i u se na da za su od s a ne koji to iz će što bi kao o ali nije sam ga ili te bio bila`,
  lt: `ir kad į su yra iš o tai buvo ar bet kaip jis ji ne apie nuo savo tik dar jo jos taip už po`,
  tr: `ve bir bu da de için ile çok daha o ne gibi olarak en ama kadar sonra her ben var değil ki
    olan önce diye`,
  id: `yang dan di dengan untuk dari ini itu dalam tidak pada akan ke juga ia dia adalah saya mereka
    ada oleh karena`,
  vi: `và của là có không được trong một các cho người đã với những này để khi tôi anh cô ấy đến`,
  ru: `и в не на что я с он как а то это по она но его к из у за был была её ее от же бы они`,
  uk: `і в не на що я з він як а та це по вона але його до із у за був була її від й вони`,
  bg: `и в не на че аз с той като а да това по тя но се от е за са ще беше си го`,
  sr: `и у не на да је се са он као а од она али за су што би из који био била`,
  ar: `في من على أن إلى عن التي الذي هذا مع كان لا ما`,
  fa: `و در به از که این را با است برای آن یک او`,
  ur: `کے میں کی ہے اور سے کا کو نے ہیں یہ وہ`,
};
