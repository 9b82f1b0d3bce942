// Reads out the inspector for every mention of real texts, and holds each account to the decision.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPaths } from '../../../cli/read-paths.ts';
import { nodeResources } from '../../../cli/resources.ts';
import { textOf, type Document } from '../../../core/doc/document.ts';
import { chainLinks } from '../../../core/lang/generic/links.ts';
import { choiceOf } from '../../../core/resolve/choice.ts';
import { leadOf } from '../../../core/resolve/reasons.ts';
import { decodeDocument, explainLink, scoreDocument } from '../../../core/resolve/resolve.ts';
import { readSampleVectors, SAMPLE_VECTORS_FILE } from '../../../core/resolve/sample-files.ts';
import { hasShared, sharedPath } from '../../../testing/shared.ts';
import { whatItIs, whatItRefersTo } from './reference.ts';
import { howSure, why } from './verdict.ts';
import { writeFileSync } from 'node:fs';

const resources = nodeResources();
const samples = readPaths(
  JSON.parse(readFileSync('public/samples/index.json', 'utf8')).map(
    ({ file }) => `public/samples/${file}`,
  ),
);
it.each([
  'general',
  'general-fast',
  'cata-class',
  'ilp-class',
  'cluster-paths-trees',
  'mention-ranking',
])(
  '%s',
  async (name) => {
    if (name === 'general')
      (await resources.encoder()).remember(
        await resources.file(SAMPLE_VECTORS_FILE, readSampleVectors),
      );
    const out = [];
    const t = Date.now();
    for (const document of samples.slice(0, name.startsWith('general') ? 8 : 3)) {
      const scored = await scoreDocument(document, await resources.model(name), resources, {
        mentions: 'predicted',
        syntax: 'given',
      });
      const run = await decodeDocument(scored, resources);
      const { layer } = run;
      const links = chainLinks(document, layer);
      for (const mention of layer.mentions) {
        const placed = { document, layer, links, mention };
        const c = choiceOf(run, mention.id);
        const e = c.contest && explainLink(scored, c.contest);
        const w = why(placed, run, e);
        const txt = (ss) =>
          ss
            .map((s) =>
              s
                .map((p) =>
                  typeof p === 'string'
                    ? p
                    : 'term' in p
                      ? p.term
                      : `[${textOf(document, layer.mentions[p.mention].spans)}]`,
                )
                .join(''),
            )
            .join(' ');
        out.push({
          words: textOf(document, mention.spans),
          what: txt(whatItIs(placed)),
          ref: txt(whatItRefersTo(placed)),
          sure: txt(howSure(placed, run, e)),
          why: txt(w.sentences),
          points: w.points,
          c,
          e,
          nw: run.newEntity?.[mention.id],
        });
      }
    }
    writeFileSync(`/tmp/inspector/${name}.json`, JSON.stringify(out));
    console.log(name, out.length, Date.now() - t);
  },
  200000,
);
