// Counts, names and phrases as a user reads them.

/** A count with its noun, such as "1 word" or "8,000 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** A fraction as a percentage to one decimal, without the % sign. */
export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}

let collator: Intl.Collator | undefined;

/** Alphabetical, with numbers by value: "part 9" comes before "part 10". */
export function compareNames(a: string, b: string): number {
  // The collator is made on first use, since that takes milliseconds and most pages sort nothing.
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b);
}

/** The name itself if it is free, else "name (2)", "name (3)" and so on. */
export function uniqueName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) candidate = `${name} (${copy})`;
  return candidate;
}

// Lengths count code points, so that no cut falls inside a surrogate pair.

/** The first `most` characters, and an ellipsis if there were more. */
export function clipped(text: string, most: number): string {
  const characters = leadingCharacters(text, most + 1);
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}

/** At most `room` characters with the ellipsis, cut between words where it can be. */
export function clippedAtWord(text: string, room: number): string {
  if (room === 0) return '';
  const characters = leadingCharacters(text, room + 1);
  if (characters.length <= room) return text;
  const space = characters.lastIndexOf(' ', room - 1);
  return `${characters.slice(0, space > 0 ? space : room - 1).join('')}…`;
}

/** Both ends in at most `room` characters, cut between words where they can be. */
export function bothEnds(text: string, room: number): string {
  const characters = [...text];
  if (characters.length <= room) return text;
  const half = Math.floor(room / 2) - 2;
  const opening = characters.slice(0, half).join('');
  const ending = characters.slice(-half).join('');
  return `${opening.replace(/ \S*$/, '')} … ${ending.replace(/^\S* /, '')}`;
}

interface WordLimits {
  readonly most: number;
  readonly first: number;
  readonly last: number;
}

/** The `first` and `last` words of a phrase that has over `most`. */
export function outerWords(text: string, { most, first, last }: WordLimits): string {
  const words = text.split(' ');
  if (words.length <= most) return text;
  return [...words.slice(0, first), '…', ...words.slice(-last)].join(' ');
}

/** The first characters of a text, found without walking the rest, which may be a whole file. */
function leadingCharacters(text: string, count: number): string[] {
  return Array.from(text.slice(0, 2 * count)).slice(0, count);
}

/** Joins names as in "Anna, Ben and Cleo". */
export function listed(names: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function fileSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** The words of a list that is written with spaces between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
