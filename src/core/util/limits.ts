// What Postcedent refuses to take in. docs/limits.md states each of these, and a test holds it to that.

const MB = 2 ** 20;

export const MAX_FILE_BYTES = 256 * MB;
export const MAX_FILE_LINES = 10_000_000;
export const MAX_UNZIPPED_BYTES = 512 * MB;
export const MAX_ZIP_ENTRIES = 20_000;
/** A course system's zip of hand-ins may hold a zip that a student made. */
export const MAX_HAND_IN_ZIP_DEPTH = 2;
/** A backup holds a whole library, in JSON, which is larger than the files it came from. */
export const MAX_BACKUP_BYTES = 2000 * MB;
export const MAX_BACKUP_ENTRIES = 60_000;
export const MAX_TEACHING_FILE_BYTES = 4 * MB;
export const MAX_RECIPE_BYTES = 2 * MB;
export const MAX_LINK_CHARACTERS = 200_000;
export const MAX_LINK_BYTES = 2 * MB;

export const MAX_TEXT_CHARACTERS = 20_000_000;
export const MAX_DOCUMENT_TOKENS = 5_000_000;
export const MAX_SENTENCE_LENGTH = 10_000;
export const MAX_WORD_CHARACTERS = 20_000;
export const MAX_MENTIONS = 500_000;

/** Trees are walked and cloned recursively. */
export const MAX_TREE_DEPTH = 500;
export const MAX_MENTION_DEPTH = 200;
/** Room for the deepest tree, which takes an object and a list for each level. */
export const MAX_JSON_DEPTH = 1100;
export const MAX_XML_DEPTH = 500;
export const MAX_MARKDOWN_DEPTH = 100;

export const MAX_RESOLVED_TOKENS = 1_000_000;
export const MAX_ILP_LINKS = 1_500_000;

/** Formats a count as `20,000`, whatever the user's locale. */
export function inFigures(count: number): string {
  return count.toLocaleString('en');
}

export function inMegabytes(bytes: number): string {
  return `${inFigures(bytes / MB)} MB`;
}
