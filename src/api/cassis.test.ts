// Loads our XMI with dkpro-cassis, the Python library of INCEpTION's makers, under DKPro Core's types.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findPythonWith } from '../../scripts/programs.mjs';
import { chainTexts } from '../testing/formats.ts';
import { CHAIN_XMI } from '../testing/xmi.ts';
import { read, write } from './index.ts';

const python = findPythonWith('cassis');

const LIST_CHAINS = `
import cassis, json, sys
types = cassis.load_dkpro_core_typesystem()
def links(link):
    return [link.get_covered_text()] + links(link.next) if link else []
def loaded(xmi):
    cas = cassis.load_cas_from_xmi(xmi, typesystem=types)
    chains = cas.select("de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceChain")
    return {
        "chains": [links(chain.first) for chain in chains],
        "faults": [error.description for error in cas.typecheck()],
        "written": [cas.to_xmi(), cas.to_json()],
    }
print(json.dumps([loaded(xmi) for xmi in json.load(sys.stdin.buffer)]))`;

test.skipIf(!python)('cassis finds the chains that we wrote, and we those that it writes', () => {
  const documents = [
    read(readFileSync('public/samples/anselm-okoro.conllu')),
    read(CHAIN_XMI),
    read('🌊 [The "old" <pilot>]_1 waved.\n\n\t[He]_1 & [[his]_1 boy]_2 left.'),
  ].flat();
  const input = JSON.stringify(documents.map((document) => write(document, 'xmi').text));
  const output = execFileSync(python!, ['-c', LIST_CHAINS], { input, maxBuffer: 2 ** 26 });
  const loaded: { chains: string[][]; faults: string[]; written: string[] }[] = JSON.parse(
    String(output),
  );
  documents.forEach((document, at) => {
    const { chains, faults, written } = loaded[at];
    const ours = chainTexts(document).sort();
    expect(faults).toEqual([]);
    expect(chains.toSorted()).toEqual(ours);
    expect(written.map((file) => chainTexts(read(file)[0]).sort())).toEqual([ours, ours]);
  });
});
