/** FNV-1a, continued from `hash`. */
export function hashText(text: string, hash: number): number {
  let mixed = Math.imul(hash ^ 0x811c9dc5, 0x01000193);
  for (let at = 0; at < text.length; at++)
    mixed = Math.imul(mixed ^ text.charCodeAt(at), 0x01000193);
  return mixed;
}
