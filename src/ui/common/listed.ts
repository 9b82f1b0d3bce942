const LIST = new Intl.ListFormat('en-GB');

/** "Anna, Ben and Cleo". */
export function listed(names: Iterable<string>): string {
  return LIST.format(names);
}
