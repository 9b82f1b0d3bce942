// Turns a file's bytes into text. jschardet names the encoding, and iconv-lite decodes it.
// The two weigh about 900 KB gzipped, so a view imports this module only once it has a file to read.
import { decode, encodingExists } from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError, UserError, type InputProblem } from '../util/input-error.ts';
import { MAX_FILE_BYTES } from '../util/limits.ts';
import { counted } from '../util/words.ts';
import { checkSize, OPENING_BYTES } from './source-file.ts';
import { officeRefusal } from './unread.ts';

const SAVE_AS_TEXT = 'save its text as a plain text file, or paste it';
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, `this is a PDF; ${SAVE_AS_TEXT}`],
  [/^\{\\rtf/, `this is a rich text file; ${SAVE_AS_TEXT}`],
  [
    /^(\xAC\xED\p{Cc}{2}|DKPro1|(UIMA|AMIU).?\p{Cc}{3})/u,
    'this is a Java-serialised or binary UIMA CAS; export it as UIMA CAS XMI',
  ],
  [/^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP)/s, 'this is a picture, not a text'],
  [/^(BZh\d1AY|\xFD7zXZ|7z\xBC\xAF)/u, 'this file is compressed; unpack it, or use a zip'],
];

const DETECTION = {
  maxBytes: MAX_FILE_BYTES,
  // Each further candidate makes short files likelier to be misread, so rare ones are left out.
  includeEncodings: [
    ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'],
    ['cp874', 'cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256'],
    ['iso8859-2', 'koi8-r', 'koi8-u'],
    ['cp932', 'euc_jis_2004', 'iso2022_jp_2', 'gb18030', 'big5hkscs', 'cp949'],
  ].flat(),
};
const UNICODE = /^utf/i;
const NOT_TEXT = 'this is not a text file';
const SAMPLE_BYTES = 4096;

export interface Decoded {
  /** Starts with U+FEFF if the file was UTF-8 with a byte-order mark. */
  readonly text: string;
  /** The encoding, if the file is not Unicode. */
  readonly legacyEncoding?: string;
  /** Present if some characters are not valid in the encoding that the user chose. */
  readonly damage?: { readonly encoding: string; readonly characters: number };
}

/**
 * `size` is that of the whole file, where `bytes` is only its opening. `chosen` is the user's
 * encoding. It leaves Unicode files alone, since a key in an old encoding comes with a response in UTF-8.
 */
export function decodeText(
  file: string,
  bytes: Uint8Array,
  size = bytes.length,
  chosen?: string,
): Decoded {
  const refuse = (reason: string, encoding?: string): never => {
    throw new InputError({ file, reason, ...(encoding && { encoding }) });
  };
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  const known = SIGNATURES.find(([signature]) => signature.test(opening));
  if (known) refuse(known[1]);
  if (opening.startsWith('\xD0\xCF\x11\xE0')) refuse(officeRefusal(file));
  checkSize(file, size, MAX_FILE_BYTES, '; split it');

  // jschardet names no encoding for a text that opens like a binary format, such as "BMW said".
  const detected = chardet.detect(bytes, DETECTION).encoding;
  const isChosen = chosen !== undefined && !UNICODE.test(detected ?? '');
  const encoding = isChosen ? chosen : (detected ?? 'utf-8');
  let text: string;
  try {
    text = decode(bytes, encoding, { fatal: !isChosen, stripBOM: encoding !== 'utf-8' });
  } catch {
    return detected
      ? refuse(`a character in it is not valid ${detected}`, detected)
      : refuse(NOT_TEXT);
  }
  if (looksBinary(text)) refuse(NOT_TEXT);
  const isUnicode = UNICODE.test(encoding) || !/\P{ASCII}/u.test(text);
  const legacyEncoding = isUnicode ? undefined : encoding;
  const characters = isChosen ? text.length - text.replaceAll('\uFFFD', '').length : 0;
  if (characters === 0) return { text, legacyEncoding };
  // A stray byte or two is damage. Any more, and it is another encoding.
  if (2 * characters > text.replace(/\p{ASCII}+/gu, '').length) {
    refuse(`this is not ${encoding}${detected ? `; it looks like ${detected}` : ''}`);
  }
  return { text, legacyEncoding, damage: { encoding, characters } };
}

/** What the user must be told of how a file was decoded. */
export function encodingWarnings(
  file: string,
  { legacyEncoding, damage }: Decoded,
): InputProblem[] {
  const encoding = damage?.encoding ?? legacyEncoding;
  if (!encoding) return [];
  const reason = damage
    ? `read as ${encoding}, with \uFFFD for ${counted(damage.characters, 'invalid character')}`
    : `this is not UTF-8; read as ${encoding}`;
  return [{ file, reason, encoding }];
}

/** Throws unless it names an encoding of text. */
export function checkEncoding(name: string): string {
  if (encodingExists(name) && !/^(base64|hex)$/i.test(name)) return name;
  throw new UserError(
    `There is no encoding called "${name}". Try one such as windows-1250, windows-1251, ` +
      'windows-1252, iso-8859-2, koi8-r, shift_jis, gb18030, big5, euc-kr or utf-8.',
  );
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\s\x80-\x9F]/gu)?.length ?? 0;
  return sample.includes('\0') || controls > 1 + sample.length / 50;
}
