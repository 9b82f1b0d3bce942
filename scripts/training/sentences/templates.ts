function lines(written: string): string[] {
  return written.trim().split('\n');
}

/** By construction, in the notation of `fillTemplate`. Each has one or two sentences. */
export const TEMPLATES: Readonly<Record<string, readonly string[]>> = {
  fronted: lines(`
{when} {A.he!} {did}, {A} {did}.
{when} {A.he!} {did}(,/) {A} {greeted} {B}.
{although} {A.he!} was {tired}, {A} {did}.
{although} {A.he!} is {tired}, {A} (wants/has/plans/refuses) to {do}.
(If/When/Whenever) {A.he!} (is/feels/gets) {tired}, {A} (will/may/likes to) {do}.
(If/Unless) {A.he!} (wants/has/decides) to {do}, {A} (should/must/can) {do}.
(Before/Until) {A.he!} could {do}, {A} had to {do}.
While {A.he!} was {doing}, {A} {carried} [{A.his} {belonging}|:obj].
{when} {A.he!} {carried} [{A.his} {belonging}|:obj], {A} {did}.
{when} {A.he!} {did}, {A} {said} that {A.he} was {tired}.
{when} {B} {greeted} {A.him!}, {A} {did}.
{when} [{A.his!} {associate}|:per] {did}, {A} {did}.
{when} {A.he!} {greeted} {B.him!}, {A} asked {B} to {do}.
{when} {A.he!} {handled} {T.him!}, {A} showed {T} to {B}.
{when} {P.he!} {did}, {P} {did}.
{although} {P.he!} were {tired}, {P} {carried} [{P.his} (bags/coats/tickets)|:obj].
{when} {A} {greeted} {P.him!}, {P} {did}.
{although} {T.he!} was {old}, {T} (sold quickly/stayed in {place}/was never used).
{although} {T.he!} was {old}, {A} {handled} {T}.
(Before/After) {U.he!} were (sold/moved/repaired/shipped), {U} (stood/were kept) in {place}.
{when} {D.he!} {fled}, {D} {fled}.
{when} {O.he!} {traded}, {O} {traded}.
In [{A.his!} (speech/letter/diary/memoir/latest book/reply)|:abs], {A} (praised/blamed/thanked/mentions/describes) {B}.
(On/During/After) [{A.his!} (trip/visit/journey) to {city}|:eve], {A} {did}.
(To/Much to) [{A.his!} (surprise/relief/horror/delight)|:abs], {A} (won/passed/failed/was chosen).
(Despite/Because of/In spite of) [{A.his!} (age/illness/doubts/fears)|:abs], {A} {did}.
(Near/Behind/Beside/In front of/Above) {A.him!}, {A} (saw/noticed/found/spotted) [a (snake/spider/wasp/moth)|:ani].
In [{O.his!} (annual report/statement/reply)|:abs], {O} (thanked/blamed/praised) {P}.
(With/Without) [{P.his!} (bags/coats/tickets)|:obj], {P} {did}.
(Clutching/Holding/Forgetting/Having found/Grabbing) [{A.his!} {belonging}|:obj], {A} {did}.
(After/Before) (thanking/calling/meeting) [{A.his!} {associate}|:per], {A} {did}.
(Realising/Knowing/Sensing/Admitting) that {A.he!} was {tired}, {A} {did}.
To (calm/amuse/distract/protect) {A.self!}, {A} {did}.
(Wagging/Lifting/Shaking/Lowering) [{D.his!} (tail/head)|:obj], {D} {fled}.
{A} {said} that {when} {B.he!} {did}, {B} {did}.
{when} {A.he!} {did}, {A} {did}. Then {A.he} {did}.
{B} {did}. {when} {A.he!} {did}, {A} {greeted} {B.him}.
(However/No matter how) {tired} {A.he!} was, {A} always {did}.`),

  'fronted, disagreeing': lines(`
{when} {B.he} {did}, {A} {did}.
{although} {B.he} was {tired}, {A} {did}.
{when} {A.he} {did}, [the {job}s|:per] {did}.
{when} {P.he} all {did}, {A} {did}.
{when} [{B.his} {associate}|:per] {did}, {A} {did}.
{although} {T.he} was (broken/expensive/dusty), {A} {did}.
{when} {A.he} {did}, {T} (fell over/disappeared/was sold).
(In/Near) [{B.his} (office/garden/room)|:pla], {A} {carried} [{A.his} {belonging}|:obj].
{when} {A.he} {did}, {O} {traded}.`),

  'fronted, anaphoric': lines(`
{A} {did}. {when} {A.he} {did}, {B} {did}.
{A} was {tired}. {when} {A.he} {did}, {B} {greeted} {A.him}.
{P} {did}. {when} {P.he} {did}, {A} {did}.
{A} {handled} {T}. {although} {T.he} was {old}, {B} wanted {T.him}.
{A} {did}. In [{A.his} absence|:abs], {C} {did}.
{A} {did}. {when} {A.he} {did}, {C} {greeted} {A.him}.
{A} {did}. {when} {A.he} {did}, [{A.his} {associate}|:per] {did}.
{D} {fled}. {when} {D.he} {fled}, {A} {did}.`),

  quoted: lines(`
"{A=I!} am {tired}," {A} {spoke}.
"{A=I!}('ll/ will/ must/ can't) {do}," {spoke} {A}.
"{A=I!} {carried} [{A=my} {belonging}|:obj]," {A} told {B}.
"[{A=my!} {associate}|:per] is {tired}," {spoke} {A}.
{A} {spoke}, "{A=I} (want/have/need) to {do}."
{A} (told/said to) {B}, "{A=I} {treated} {B=you}."
"{A=I!} {treated} {B=you}," {A} (told/said to/whispered to) {B}.
"{C=you} {treated} {A=me!}," {A} (told/said to) {C}.
"(Can/Will/Did) {B=you} {do}?" {A} asked {B}.
{A} asked {B}, "Have {B=you} seen [{A=my} {belonging}|:obj]?"
"{V}, {V=you} (should/must) {do}," {spoke} {A}.
"{A=I!} need [{V=your} {belonging}|:obj], {V}," {A} {spoke}.
"{P=we!} are {tired}," (said {P}/{P} {spoke}).
{P} {spoke}, "{P=we} have lost [{P=our} (way/chance/nerve)|:abs]."
"{A=I!}'m {tired}," {A} {spoke}. "{A=I} (should/will) {do}."
"Are {B=you} {tired}?" {A} asked. "{B=I} am," {spoke} {B}.
{A} turned to {B}. "{A=I} think {B=you} are {tired}," {A.he} {spoke}.
"{C.he} is {tired}," {A} {spoke}.
"{B} {greeted} {A=me!}," {spoke} {A}. "{B.he} was {tired}."
"{A=I!} blame {A=myself}," {A} {spoke}, and {A.he} {did}.`),

  'principle A': lines(`
{A} ({treated}/{treats}) {A.self}.
{A} {said} (that /){C} {treated} {C.self}.
{A} {says} (that /){C} {treats} {C.self}.
{A} {said} that {B} {treated} {B.self}.
[{A.s} {same}|c:per] ({treated}/{treats}) {C.self}.
[{A.s} {other}|b:per] ({treated}/{treats}) {B.self}.
[The {same} of {A}|c:per] {treated} {C.self}.
{A} {tried} to {treat} {A.self}.
{A} {urged} {C} to {treat} {C.self}.
{A} promised {C} to (behave/look after/control) {A.self}.
{A} (saw/heard/caught/watched) {C} {treating} {C.self}.
{A} (bought/made/poured/got) {A.self} [a (drink/coffee/cocktail)|:obj].
{A} (found/drew/took/painted) [a picture of {A.self}|:obj].
{A} (is/was/seems/felt) (proud of/ashamed of/angry with/pleased with) {A.self}.
[The {job} who {greeted} {C}|a:per] {treated} {A.self}.
{P} {treated} {P.self}.
{P} {treated} {P=each other}.
{A} {said} that {P} {treated} ({P=each other}/{P=one another}).
[The (reporters/neighbours/judges)|:per] {said} that {P} {treated} ({P=each other}/{P.self}).
{D} (licked/scratched/washed/shook/hurt) {D.self}.
{O} (defended/reinvented/praised/blamed) {O.self}.
{A=I} {said} that {B} {treated} {B.self}.`),

  'principle B': lines(`
{A} ({treated}/{treats}) {C.him}.
{A} ({treated}/{greeted}) {B.him}.
{P} {treated} [them|:per].
{A} {said} (that /){C} {treated} {A.him}.
{A} {says} (that /){C} {treats} {A.him}.
{A} {said} that {B} {greeted} {A.him}.
[{A.s} {same}|:per] ({treated}/{treats}) {A.him}.
[{A.s} ({other}/{associate})|:per] {greeted} {A.him}.
{A} {urged} {C} to {treat} {A.him}.
{A} {tried} to {treat} {C.him}.
{C} {did}. {A} {greeted} {C.him}.
{A} (is/was) (proud of/ashamed of/angry with/afraid of) {C.him}.
{A} {greeted} {C} and (thanked/hugged/praised) {C.him}.
{A} (put/kept/hid) {T} (behind/beside/near) {A.him}.`),

  'principle C': lines(`
{C.he} ({treated}/{treats}) {A}.
{C.he} {said} (that /){A} {did}.
{C.he} {says} (that /){A} is {tired}.
{C.he} {did} {when} {A} {did}.
{C.he} was {tired} because {A} {did}.
{C.he} ({treated}/{treats}) [{A.s} ({associate}/{other})|:per].
{C.he} {carried} [{A.s} {belonging}|:obj].
{C.he} {urged} {A} to {do}.
{B} (told/warned/assured) {C.him} that {A} was {tired}.
[They|:per] {said} that {P} {did}.
{C} {did}. {C.he} {said} that {A} was {tired}.
{when} {B} {did}, {C.he} {greeted} {A}.
[{A.his!} ({other}/{same}/{associate})|:per] ({treats}/{treated}) {A}.
[{A.his!} own (words/mistake/success/courage)|:abs] (surprised/worried/amazed) {A}.
[{B.his} {associate}|:per] {treated} {A}.
[The people who know {A.him!}|:per] (admire/trust/like/respect) {A}.`),

  pleonastic: lines(`
It (is/was) {wet}(/ in {city}).
{when} {A} {did}, it was {wet}.
{although} it was {wet}, {A} {did}.
(When/Because/After) it (started/began) to (rain/snow), {P} {did}.
It (rained/snowed) (on {day}/heavily/again), so {A} {did}.
It was (already /nearly /){hour} when {A} {did}.
It is [{number} (miles/kilometres)|:abs] (from {city} /)to {city}.
It (seems/seemed/appears/appeared/turned out/turns out) (that /){A} {did}.
It (looks/seems/sounds) (as if/as though/like) {P} are {tired}.
It (was/is) {A} who {did}.
It was in {city} that {A} {greeted} {B}.
{A} {handled} {T}. It was {wet}, so {A.he} {did}.
{A} {handled} {T} because it (seemed/appeared/turned out) that {T.he} was {old}.
It was {wet}, so {A} covered {T} and took {T.him} inside.
{A} {said} that it would (rain/snow) on {day}.`),

  anticipatory: lines(`
[It|x:abs!] (is/was/seems) {odd} [that {A} {did}|x].
[It|x:eve!] (is/was/would be/can be) {hard} [to {do}|x].
[It|x:eve!] (is/was) {hard} [for {A} to {do}|x].
[It|x:abs!] (surprised/annoyed/worried/pleased) {A} [that {B} {greeted} {A.him}|x].
{A} (found/thought/considered) [it|x:eve!] {hard} [to {do}|x].
{A} made [it|x:abs!] clear [that {A.he} was {tired}|x].
[It|x:abs!] (is unclear/is not known/does not matter) [(why/whether/when) {P} {did}|x].
[It|x:eve!] took {A} [{number} (minutes/hours)|:tim] [to {do}|x].
[It|x:abs!] (is/was) (said/believed/reported/known) [that {O} {traded}|x].
{A} {handled} {T}. [It|x:abs!] was (clear/obvious) [that {T.he} was {old}|x].
(Is/Was) [it|x:abs!] (true/possible) [that {A} {did}|x]?`),

  announcing: lines(`
[This|x:abs!] (is/was) [the {idea}|x]: [{A} {did}|x].
Here is [the {idea}|x:abs!]: [{P} (must/will) {do}|x].
{A} (said/wrote/reported) [the following|x:abs!]: [{O} {traded}|x].
(Remember/Consider/Listen to) [this|x:abs!]: [{A} is {tired}|x].
[This|x:eve!] is what happened: [{A} {carried} [{A.his} {belonging}|:obj]|x].
{A} told {B} [this|x:abs!]: [{T} was {old}|x].
[{A} {did}|x:eve]. [(This/That)|x] (surprised/annoyed/pleased) {B}.`),

  'singular they': lines(`
{Q} {carried} [{Q.his} {belonging}|:obj].
{Q} {said} (that /){Q.he} were {tired}.
{Q} {treated} {Q.self}.
[(Every/Each/Any) {job}|q:per] (should/must) (bring/keep/check) [{Q.his} (own /){belonging}|:obj].
If [(anyone/someone/a {job})|q:per] (calls/asks/arrives), (tell/ask) {Q.him} to {do}.
[(Nobody/No one/No {job})|q:per] (wants/likes) to lose [{Q.his} {belonging}|:obj].
[(Someone/Somebody)|q:per] left [{Q.his} {belonging}|:obj] in {place}. {Q.he} (may/will) come back.
{N} {carried} [{N.his} {belonging}|:obj] before {N.he} {did}.
{N} {said} that {N.he} would {do}.
{N} introduced ({N=themself}/{N.self}) to {B}.
Before {N.he!} {did}, {N} {carried} [{N.his} {belonging}|:obj].
[Whoever {handled} {T}|q:per] forgot [{Q.his} {belonging}|:obj].`),

  agreement: lines(`
{P} {did}. {P.he} were {tired}.
{P} {did} because {P.he} were {tired}.
{P} {greeted} {A}. {A.he} (thanked/ignored/recognised) {P.him}.
{A} {greeted} {P} {when} {P.he} {did}.
{P} {handled} {U} because {U.he} were (broken/dusty/cheap/fragile).
{P} {handled} {U} because {P.he} were (bored/worried/angry).
{A} {greeted} {B}. {B.he} was {tired}.
{A} {greeted} {B} because {A.he} was {tired}.
{A} told {B} that {B.he} should {do}.
{A} gave {B} {T}. {B.he} (loved/sold/kept) {T.him}.
[{A} and {B}|:per] {did}. {A.he} was {tired}, but {B.he} was not.
{A} {handled} {T}. {T.he} (was/seemed/looked) {old}.
{A} {handled} {T} and {U}. {U.he} were {old}.
{T} is {old}, but {A} (likes/needs/uses) {T.him}.
{A} (saw/fed/watched/chased) {D}. {D.he} {fled}.
{A} (left/joined/sued) {O} after {O.he} {traded}.
{A} {carried} [{A.his} {belonging}|:obj] and {did}.
{A} {says} (that /){A.he} is {tired}.
{A} is [a {job}|a]. {A.he} (lives/works) in {city}.`),
};
