/** Leaves room for an extension within 255 bytes, at two bytes a character. */
const LONGEST_STEM = 120;

/** Gives each id a stem that is safe in a file name, and distinct even where case is ignored. */
export function stemNamer(): (id: string) => string {
  const taken = new Set<string>();
  return (id) => {
    const safe = id.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_').replace(/^\.+/, '');
    const base = Array.from(safe).slice(0, LONGEST_STEM).join('') || 'document';
    let stem = base;
    for (let copy = 2; taken.has(stem.toLowerCase()); copy++) stem = `${base}-${copy}`;
    taken.add(stem.toLowerCase());
    return stem;
  };
}
