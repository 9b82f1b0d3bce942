/** Undoes percent escapes, such as the `%2D` that stands for a hyphen inside a CorefUD field. */
export function unescapeField(value: string): string {
  if (!value.includes('%')) return value;
  return value.replace(/(%[0-9A-F]{2})+/g, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

/** Escapes what would end a CorefUD field, and any of the characters in `also`. */
export function escapeField(value: string, also = ''): string {
  return value.replace(/[-()|=,:<[\]\s]|%(?=[0-9A-F]{2})/g, (character) => {
    if (',:<[]'.includes(character) && !also.includes(character)) return character;
    const encoded = encodeURIComponent(character);
    if (encoded !== character) return encoded;
    return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  });
}

/** `COVID-19 pandemic` for the Wikipedia title `COVID%2D19_pandemic`. */
export function nameFromIdentity(identity: string): string {
  return unescapeField(identity.replaceAll('_', ' '));
}

export function identityFromName(name: string): string {
  return escapeField(name, ',').replaceAll('_', '%5F').replaceAll('%20', '_');
}
