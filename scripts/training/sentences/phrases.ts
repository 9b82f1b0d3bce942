import { ASSOCIATES, BELONGINGS, CITIES, list, PERSON_NOUNS, PLACES } from './words.ts';

/** The base, past and -ing forms of a verb, then the rest of its phrase. */
const ACTIONS = list(`leave-left-leaving, sit-sat-sitting down, stand-stood-standing up,
  go-went-going home, resign-resigned-resigning, apologise-apologised-apologising,
  sing-sang-singing, walk-walked-walking away, come-came-coming back, speak-spoke-speaking,
  go-went-going outside, run-ran-running upstairs, wait-waited-waiting, pay-paid-paying [the bill|:obj],
  lock-locked-locking [the door|:obj], open-opened-opening [a window|:obj],
  read-read-reading [the letter|:obj], make-made-making [some tea|:sub], call-called-calling [a taxi|:obj],
  sign-signed-signing [the contract|:obj], finish-finished-finishing [the report|:obj],
  order-ordered-ordering [a sandwich|:obj], write-wrote-writing [a message|:abs],
  wash-washed-washing [the dishes|:obj], enter-entered-entering {place}, leave-left-leaving {place},
  reach-reached-reaching {place}, fly-flew-flying to {city}, move-moved-moving to {city},
  visit-visited-visiting {city}, return-returned-returning from {city}, cook-cooked-cooking [dinner|:obj],
  answer-answered-answering [the question|:abs], check-checked-checking [the map|:obj],
  cross-crossed-crossing [the street|:pla], catch-caught-catching [the train|:obj],
  buy-bought-buying [a newspaper|:obj], take-took-taking [a shower|:eve],
  light-lit-lighting [a candle|:obj], feed-fed-feeding [the chickens|:ani],
  climb-climbed-climbing [the stairs|:pla], accept-accepted-accepting [the offer|:abs],
  turn-turned-turning off [the light|:obj], water-watered-watering [the roses|:pln]`);

/** Verbs that take a person, or a reflexive, as their object. */
const TREATMENTS = list(`blame-blamed-blaming, praise-praised-praising, hurt-hurt-hurting,
  defend-defended-defending, admire-admired-admiring, criticise-criticised-criticising,
  introduce-introduced-introducing, trust-trusted-trusting, see-saw-seeing, hate-hated-hating,
  love-loved-loving, help-helped-helping, protect-protected-protecting, doubt-doubted-doubting,
  embarrass-embarrassed-embarrassing, nominate-nominated-nominating, forgive-forgave-forgiving,
  photograph-photographed-photographing, recognize-recognized-recognizing, like-liked-liking,
  congratulate-congratulated-congratulating, look-looked-looking at, laugh-laughed-laughing at,
  vote-voted-voting for, talk-talked-talking to, believe-believed-believing in`);

function inflect(verbs: readonly string[], form: number): string[] {
  return verbs.map((verb) => verb.replace(/^\S+/, (forms) => forms.split('-')[form]));
}

function singletons(phrases: readonly string[], type: string): string[] {
  return phrases.map((phrase) => `[${phrase}|:${type}]`);
}

/** What a template's lower-case slots may become. A phrase may hold slots of its own. */
export const PHRASES: Readonly<Record<string, readonly string[]>> = {
  do: inflect(ACTIONS, 0),
  did: inflect(ACTIONS, 1),
  doing: inflect(ACTIONS, 2),
  treat: inflect(TREATMENTS, 0),
  treated: inflect(TREATMENTS, 1),
  treating: inflect(TREATMENTS, 2),
  treats: list(`likes, loves, admires, hates, blames, trusts, respects, praises, understands,
    criticizes, adores, knows, talks to, believes in`),
  greeted: list(`thanked, called, greeted, hugged, invited, phoned, followed, warned, met, paid,
    waved to, smiled at, wrote to, interviewed, waited for`),
  when: list('when, after, before, as soon as, once, just before, shortly after, as'),
  although: list('although, though, even though, because, since, while'),
  said: list(`said, thought, believed, knew, claimed, admitted, realised, insisted, explained,
    announced, hoped, denied, felt, remembered`),
  says: list('says, thinks, believes, knows, claims, admits, insists, feels'),
  spoke: list(`said, replied, whispered, shouted, muttered, added, explained, answered, cried,
    admitted, sighed, insisted`),
  tried: list('tried, decided, refused, wanted, promised, agreed, hoped, managed, planned, began'),
  urged: list('told, asked, persuaded, urged, wanted, expected, encouraged, forced, advised'),
  handled: list(`sold, bought, cleaned, repaired, moved, examined, broke, borrowed, painted, fixed,
    returned, damaged, inspected, wrapped, polished, kept`),
  carried:
    list(`lost, forgot, found, dropped, packed, grabbed, brought, took, picked up, looked for,
    put away, hid, misplaced`),
  tired:
    list(`tired, hungry, ill, nervous, late, busy, angry, happy, exhausted, worried, bored, upset,
    afraid, ready, excited, sick, lost, confused, proud, sorry`),
  old: list(`old, heavy, broken, expensive, cheap, dirty, new, ugly, beautiful, fragile, small, damaged,
    useless, valuable, dusty, too big`),
  odd: list(`odd, clear, obvious, strange, surprising, true, likely, sad, lucky, unfortunate, possible,
    remarkable, certain, evident, good, funny, unlikely`),
  hard: list(`hard, easy, important, difficult, impossible, wise, necessary, dangerous, rude, better,
    pointless, safe, nice, useful, risky`),
  wet: list(`raining, snowing, cold, dark, windy, hot, foggy, freezing, pouring, sunny, drizzling,
    getting dark, getting late, chilly outside, warm outside`),
  traded: list(`raised [prices|:abs], cut [costs|:abs], moved to {city}, issued [a statement|:abs],
    went bankrupt, apologised, expanded, hired [more staff|:per], closed [two branches|:org],
    lost [money|:abs], rejected [the proposal|:abs], won [an award|:abs]`),
  fled: list(`ran away, fell asleep, escaped, woke up, hid, froze, ate [the food|:obj], turned round,
    drank [some water|:sub], heard [a noise|:abs], crossed [the field|:pla], lay down`),
  idea: list('plan, problem, truth, situation, news, point, trouble, story, deal, idea'),
  belonging: BELONGINGS,
  associate: ASSOCIATES,
  job: PERSON_NOUNS,
  place: singletons(PLACES, 'pla'),
  city: singletons(CITIES, 'pla'),
  day: singletons(list('Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday'), 'tim'),
  hour: singletons(list("noon, midnight, five o'clock, ten o'clock, three o'clock, dawn"), 'tim'),
  number: list('two, three, five, ten, twelve, twenty, forty'),
};

/** First sentences that offer no antecedent that a template's pronouns would take. */
export const OPENERS = list(`It was {wet}., [Night|:tim] was falling., [The rain|:eve] had stopped.,
  [Summer|:tim] was nearly over., [An hour|:tim] went by., [The wind|:eve] had dropped.,
  There was [a long silence|:eve]., {day} came at last., It was almost {hour}.,
  [The morning|:tim] passed slowly., [Winter|:tim] came early., There was [a pause|:eve].`);
