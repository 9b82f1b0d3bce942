/** A message only says that the store has changed. The store itself says how. */
export const tabs = new BroadcastChannel('postcedent.library');
