// One line of a file as each of the common encodings would have it.
import { decode, getCodec } from 'iconv-lite';

export interface EncodingPreview {
  readonly name: string;
  /** The languages that it is for. */
  readonly use: string;
  readonly sample: string;
}

const ENCODINGS = {
  'Windows-1252': 'Western European',
  'Windows-1250': 'Central European',
  'ISO-8859-2': 'Central European',
  'Windows-1251': 'Cyrillic',
  'KOI8-R': 'Russian',
  'KOI8-U': 'Ukrainian',
  CP866: 'Cyrillic, DOS',
  'ISO-8859-5': 'Cyrillic',
  Shift_JIS: 'Japanese',
  'EUC-JP': 'Japanese',
  GB18030: 'Chinese, simplified',
  Big5: 'Chinese, traditional',
  'EUC-KR': 'Korean',
  'Windows-1253': 'Greek',
  'Windows-1254': 'Turkish',
  'Windows-1255': 'Hebrew',
  'Windows-1256': 'Arabic',
  'Windows-1257': 'Baltic',
  'Windows-1258': 'Vietnamese',
  'Windows-874': 'Thai',
  'ISO-8859-15': 'Western European',
  MacRoman: 'Western, old Mac',
  CP850: 'Western, DOS',
  'UTF-8': 'Unicode, if damaged',
};

const BYTES_BEFORE = 16;
const SAMPLE_BYTES = 240;
const SAMPLE_CHARACTERS = 70;

/** The encoding that the file was read in comes first. The line starts just before ASCII ends. */
export function previewEncodings(bytes: Uint8Array, current: string): EncodingPreview[] {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - BYTES_BEFORE);
  const line = bytes.subarray(start, start + SAMPLE_BYTES);
  const all = Object.entries(ENCODINGS);
  const first = all.find(([name]) => getCodec(name) === getCodec(current)) ?? [current, ''];
  return [first, ...all.filter((other) => other !== first)].map(([name, use]) => {
    const characters = [...decode(line, name).replace(/\s+/g, ' ')].slice(0, SAMPLE_CHARACTERS);
    return { name, use, sample: (start > 0 ? '…' : '') + characters.join('') };
  });
}
