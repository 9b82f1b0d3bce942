import { describe, expect, it } from 'vitest';
import { nodeResources } from '../../../../cli/resources.ts';
import { textOf } from '../../../doc/document.ts';
import { chainsOf } from '../../../doc/layer.ts';
import { readText } from '../../../formats/read.ts';
import { decodeDocument, explainLink, scoreDocument } from '../../../resolve/resolve.ts';

const resources = nodeResources();

async function resolved(text, model, decide = () => undefined, settings = undefined) {
  const [document] = readText(text, 'pasted').documents;
  const input = {
    mentions: 'predicted',
    syntax: 'predicted',
    decisions: decide(document),
  } as const;
  const scored = await scoreDocument(document, await resources.model(model), resources, input);
  const { layer } = await decodeDocument(scored, resources, settings);
  const chains = chainsOf(layer);
  const words = ({ spans }) => textOf(document, spans);
  const nameOf = (entity) =>
    /Nurse|Visitor|Greta|Oliver|Hugo/.exec(chains.get(entity)?.map(words).join() ?? '')?.[0] ?? '?';
  return {
    scored,
    layer,
    words,
    turns: (layer.quotations ?? []).map(
      ({ speaker, addressees }) => `${nameOf(speaker)} to ${nameOf(addressees[0])}`,
    ),
    /** The entity of each first or second person, in order. */
    persons: layer.mentions
      .filter((one) => /^(i|me|my|your?)$/i.test(words(one)))
      .map(({ entity }) => nameOf(entity))
      .join(' '),
  };
}

describe.each(['general', 'general-fast'])('speakers, by %s', { timeout: 60_000 }, (model) => {
  it('are the labels of a transcript, at any threshold', async () => {
    const text =
      'Nurse: Have you eaten?\nVisitor: I had my lunch.\nNurse: Then I will get you some tea.';
    const { turns, persons } = await resolved(text, model);
    expect(turns).toEqual(['Nurse to Visitor', 'Visitor to Nurse', 'Nurse to Visitor']);
    expect(persons).toBe('Visitor Visitor Visitor Nurse Visitor');
    const eager = await resolved(text, model, undefined, { threshold: 0 });
    expect(eager.layer.quotations[0].speaker).not.toBe(eager.layer.quotations[1].speaker);
  });

  it('are known by the names that a transcript calls them', async () => {
    const { turns } = await resolved(
      'Host: Welcome, Greta. Did you walk here?\nGuest: I did.\nHost: I am glad.',
      model,
    );
    expect(turns).toEqual(['? to Greta', 'Greta to ?', '? to Greta']);
  });

  it('are never a thing that is only called "this"', async () => {
    const { layer, words } = await resolved(
      'Oliver sat down.\n\n"Tell me, if you like," he said.\n\nThis was invitation enough.\n\n"The house is let."\n\n"To whom?"\n\n"To a young man."',
      model,
    );
    const parties = layer.quotations.flatMap(({ speaker, addressees }) => [speaker, ...addressees]);
    const called = layer.mentions.filter(({ entity }) => parties.includes(entity)).map(words);
    expect(called).toContain('Oliver');
    expect(called.join()).not.toMatch(/This|invitation/);
  });

  it('take turns where nothing says who speaks', async () => {
    const { turns, persons } = await resolved(
      'Greta met Oliver at the gate.\n\n"Where have you been?" said Greta.\n\n"I missed my train."\n\n"I waited for you."\n\n"I know."',
      model,
    );
    expect(turns).toEqual([
      'Greta to Oliver',
      'Oliver to Greta',
      'Greta to Oliver',
      'Oliver to Greta',
    ]);
    expect(persons).toBe('Oliver Oliver Oliver Greta Oliver Oliver');
  });

  it('are two people even where neither has a name', async () => {
    const { layer } = await resolved('"Are you cold?"\n\n"I am. Are you?"\n\n"I am not."', model);
    const [you, I, youAgain, IAgain] = layer.mentions.map(({ entity }) => entity);
    expect([I, IAgain]).toEqual([you, youAgain]);
    expect(I).not.toBe(IAgain);
  });

  it('may be quoted by another', async () => {
    const { persons } = await resolved(
      '"I saw Hugo," said Greta. "Hugo said, \'I am leaving.\' I was sorry."',
      model,
    );
    expect(persons).toBe('Greta Hugo Greta');
  });

  it('sign a letter, which its salutation addresses', async () => {
    const { turns, persons } = await resolved(
      'Dear Greta,\n\nI have your umbrella and I will bring it to you.\n\nYours,\nOliver',
      model,
    );
    expect(turns).toEqual(['Oliver to Greta']);
    expect(persons).toBe('Oliver Greta Oliver Greta');
  });

  it('are two where a letter is answered', async () => {
    const { turns } = await resolved(
      'Dear Greta,\n\nI hope that you will visit me in June.\n\nYours ever,\nOliver\n\nDear Oliver,\n\nI got your letter today. I shall come.\n\nLove,\nGreta',
      model,
    );
    expect(turns).toEqual(['Oliver to Greta', 'Greta to Oliver']);
  });

  it('are as a person says, and so are the replies', async () => {
    const text = 'Greta met Oliver at the gate.\n\n"Have you seen my hat?"\n\n"I have not."';
    for (const [speaker, addressee, expected] of [
      [0, 1, 'Oliver Greta Oliver'],
      [1, 0, 'Greta Oliver Greta'],
    ]) {
      const { persons } = await resolved(text, model, () => ({
        mentions: [0, 2].map((start, entity) => ({ spans: [{ start, end: start + 1 }], entity })),
        dismissed: [],
        apart: [],
        quotations: [
          { span: { start: 7, end: 15 }, kind: 'quotation', speaker, addressees: [addressee] },
        ],
      }));
      expect(persons).toBe(expected);
    }
  });

  it('are not found where a person says that nobody speaks', async () => {
    const unspoken = [{ start: 0, end: 6 }];
    const { turns } = await resolved('"I am going," John said.', model, () => ({
      mentions: [],
      dismissed: [],
      apart: [],
      unspoken,
    }));
    expect(turns).toEqual([]);
  });
});

it('gives the speaker as the reason for a link that the dialogue changed', async () => {
  const { scored, layer } = await resolved('Q: Where were you?\nA: I was at home.', 'general-fast');
  const reasons = layer.links.map((link) => explainLink(scored, link).rule);
  expect(reasons.join()).toContain('whoever speaks here');
});

it('finds no mention in a Project Gutenberg header', async () => {
  const { layer, scored } = await resolved(
    'The Project Gutenberg eBook of A Tale. You may copy it.\n\n*** START OF THE PROJECT GUTENBERG EBOOK A TALE ***\n\nGreta lost her hat.\n\n*** END OF THE PROJECT GUTENBERG EBOOK A TALE ***\n\nWe ask you to donate.',
    'general-fast',
  );
  expect(layer.mentions.map(({ head }) => scored.considered.syntax.lemma[head])).toEqual([
    'Greta',
    'hat',
    'her',
  ]);
});
