/** What a file said beyond what the model understands, kept so that writing it loses nothing. */
export interface TokenSource {
  readonly columns?: readonly string[];
}

export interface SentenceSource {
  readonly comments?: readonly string[];
}

export interface DocumentSource {
  readonly file: string;
  readonly format: string;
}
