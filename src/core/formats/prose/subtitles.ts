// What is said in SubRip (SRT) and WebVTT subtitles. A sentence runs on from cue to cue.
import { decodeHTML } from 'entities';
import webvtt from 'webvtt-parser';
import { MAX_TEXT_CHARACTERS } from '../../util/limits.ts';
import { LONG_TEXT } from '../document-limits.ts';
import { quoted, splitLines, type Input } from '../input.ts';
import { Flow, oneLine, type Prose } from './prose.ts';

const TIME = String.raw`(\d{1,2}):(\d\d?):(\d\d?)(?:[,.](\d{1,3}))?`;
const SRT_TIMES = new RegExp(String.raw`^\s*${TIME}\s*-->\s*${TIME}`);
const SRT_OPENING = new RegExp(String.raw`^\s*(?:\d+\s+)?${TIME}\s*-->`);
const VTT_OPENING = /^\s*WEBVTT(?:\s|$)/;
/** The parser passes over the text of a cue that has one of these faults, or of no cue. */
const LOST_TEXT = /^Cue identifier/;
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]*)>/;
const MARKUP =
  /<rt>[^<]*|<\/?(?:[biucv]|font|lang|ruby|rt|span)(?:[\s.][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/gi;
/** A dash or `>>` opens another speaker's words, as does a name and a colon. */
const NEW_TURN = /^(?:[-–—]|>>)\s*(?=[^\s\d-])/;
const LABEL = /^\p{Lu}[\p{L}.'’ -]{0,24}: /u;
const FINISHED = /[.!?…♪)\]。！？؟।]["'”’»]?$/;
/** Seconds of silence that end a paragraph, after a sentence and inside one. */
const [PAUSE, LONG_PAUSE] = [2, 10];

export function looksLikeSubtitles(text: string): boolean {
  const opening = text.slice(0, 400);
  return VTT_OPENING.test(opening) || SRT_OPENING.test(opening);
}

export function subtitlesText(input: Input): Prose {
  if (input.text.length > 2 * MAX_TEXT_CHARACTERS) input.refuse(LONG_TEXT);
  const lines = splitLines(input.text).map((line) => line.trimEnd());
  const isVtt = VTT_OPENING.test(input.text.slice(0, 400));
  const cues = isVtt ? vttCues(lines, input) : parse(srtAsVtt(lines, input)).cues;
  // Captions that a machine writes as it listens show each line twice.
  const rolls = cues.some(({ text }) => /<[\d:.]+><c>/.test(text));
  const flow = new Flow();
  let [last, lastEnd] = ['', 0];
  for (const { text, startTime, endTime } of cues) {
    const pause = startTime - lastEnd;
    if (pause >= (FINISHED.test(last) ? PAUSE : LONG_PAUSE)) flow.endParagraph();
    lastEnd = endTime;
    // After the split, each voice's name stands before its words.
    text.split(VOICE).forEach((piece, at, pieces) => {
      if (at % 2 === 1) return;
      const speaker = at === 0 ? undefined : oneLine(decodeHTML(pieces[at - 1]));
      const shown = piece.replace(MARKUP, '').split('\n');
      for (const [row, line] of shown.entries()) {
        const words = oneLine(decodeHTML(line));
        if (words === '' || (rolls && words === last)) continue;
        const goesOn = speaker === undefined && last !== '' && !FINISHED.test(last);
        const isTurn = NEW_TURN.test(words) || LABEL.test(words);
        if (isTurn || (speaker !== flow.speaker && !goesOn)) {
          flow.endParagraph();
          flow.speaker = speaker;
        }
        // A hyphen may break a word between two lines. At a cue's end, it marks an interruption.
        flow.write(words.replace(NEW_TURN, '') + (row < shown.length - 1 ? '\n' : ' '));
        last = words;
      }
    });
  }
  flow.endParagraph();
  return { paragraphs: flow.paragraphs };
}

function parse(lines: readonly string[]): webvtt.VTTData {
  // As metadata, the text of a cue is not held to WebVTT's own tags.
  return new webvtt.WebVTTParser().parse(lines.join('\n'), 'metadata');
}

function vttCues(lines: readonly string[], input: Input): webvtt.Cue[] {
  const skipped = lines.findIndex(Boolean);
  // YouTube opens a cue with a line of one space, which must not end it.
  const kept = lines
    .map((line, at) => (line === '' && isPadding(lines, at) ? ' ' : line))
    .slice(skipped);
  const { cues, errors } = parse(kept);
  for (const { message, line } of errors) {
    const [before = '', own = ''] = [kept[line - 2], kept[line - 1]];
    const isTiming =
      own.includes('-->') && !/^(?:\s*(?:\d+:)?\d\d:\d\d\.\d{3}\s*(?:-->|$|\s)){2}/.test(own);
    if (isTiming) input.refuse(`${quoted(own)} is not the times of a cue`, skipped + line);
    if (LOST_TEXT.test(message) && !/^(?:REGION|\w+:\S+|\d+)$/.test(before)) {
      input.warn(`${quoted(before)} is in no cue, and was left out`, skipped + line - 1);
    }
  }
  return cues;
}

function isPadding(lines: readonly string[], at: number): boolean {
  const [before = '', , next = '', later = ''] = [-1, 0, 1, 2].map((step) => lines[at + step]);
  return before.includes('-->') && next !== '' && !`${next}${later}`.includes('-->');
}

/** SubRip has no specification, and its writers are free with times and blank lines. */
function srtAsVtt(lines: readonly string[], input: Input): string[] {
  const filled = lines.map((text, at) => ({ text, line: at + 1 })).filter(({ text }) => text);
  const cues = filled.flatMap(({ text, line }, at) => {
    if (/^\s*\d+$/.test(text) && filled.at(at + 1)?.text.includes('-->')) return [];
    const parts = SRT_TIMES.exec(text)?.slice(1);
    if (!parts) {
      if (/\d:\d.{0,12}-->|-->\s*\d+:/.test(text)) {
        input.refuse(`${quoted(text)} is not the times of a cue`, line);
      }
      return text.replaceAll('-->', '--&gt;');
    }
    const [start, end] = [parts.slice(0, 4), parts.slice(4)].map(([h, m, s, ms = '']) => {
      if (Math.max(Number(m), Number(s)) > 59) {
        input.refuse(`${quoted(text)} is not the times of a cue`, line);
      }
      return `${[h, m, s].map((part) => part.padStart(2, '0')).join(':')}.${ms.padEnd(3, '0')}`;
    });
    return ['', `${start} --> ${end}`];
  });
  return ['WEBVTT', ...cues];
}
