// Drives the project with random sequences of all that a user can do to it, beside a plain model.
import { expect, it, vi } from 'vitest';
import { EMPTY_SCHEME } from '../core/doc/scheme.ts';
import { seededRandom } from '../core/ml/random.ts';
import { addValue, renameValue } from '../core/scheme/revise.ts';
import { MemoryFolder } from '../testing/memory-folder.ts';
import {
  castOf,
  CASTS,
  comparable,
  emptyModel,
  expectKept,
  liveLayers,
  newTab,
  observe,
  STATUS,
  valuesOf,
  type Model,
  type Tab,
} from '../testing/project-model.ts';
import { everythingStored, fillStorage, newBrowser } from '../testing/tabs.ts';

const SEEDS = Number(process.env.POSTCEDENT_SEEDS ?? 8);
const STEPS = 90;

it.each(Array.from({ length: SEEDS }, (_, at) => at + 1))(
  'loses and misplaces nothing (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
    // Ids decide the order of records, and so the sequence: a failure must be one that can be rerun.
    const ids = seededRandom(-seed);
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((values) =>
      values.map(() => ids() * 2 ** 32),
    );
    const mirror = { folder: new MemoryFolder(), keep: async (base) => void (mirror.base = base) };
    const connect = () => {
      localStorage.setItem('postcedent.folder', '"connected"');
      mirror.base = tab.newBase();
    };
    newBrowser();
    let tab = await newTab();
    connect();
    let other: Tab | undefined;
    let model: Model = emptyModel();
    let clock = Math.ceil(Date.now() / 1000) * 2000;
    /** By layer, how to take back each of its edits in the model. */
    let undos: Record<string, (() => void)[]> = {};
    /** By derived layer, the layer and text that it was made from. */
    const derived = new Map<string, { source: string; words: string; text: string }>();
    const backups: { file: { name: string; blob: Blob }; model: Model }[] = [];

    const entryOf = (layer: string) => tab.findEntry(model.layers[layer].document)!;
    const spansOf = ({ document }, word: string) => {
      const start = document.tokens.findIndex(({ form }) => form === word);
      return [{ start, end: start + 1 }];
    };
    const freeName = () => `layer ${clock++ % 1000}`;
    const add = (source: string, record: object) => {
      const [entry, name] = [entryOf(source), freeName()];
      const layer = { ...tab.layerOf(entry, source)!, name };
      const id = tab.transact('add', (draft) =>
        tab.addLayer(draft, { document: entry.id, ...record }, layer),
      );
      model.layers[id] = {
        ...model.layers[source],
        name,
        mainSince: 0,
        canClaim: record.role !== 'prediction',
      };
      return id;
    };
    /** The words that begin with `removed` go. */
    const decide = (id: string, command: object, added: string[], removed?: string) => {
      tab.editLayer(id, command, 'Ada');
      const layer = model.layers[id];
      const { words, mainSince, canClaim } = layer;
      layer.words = [
        ...words.filter((each) => !removed || !each.startsWith(removed)),
        ...added,
      ].sort();
      if (canClaim) Object.assign(layer, { canClaim: false, mainSince: clock++ });
      (undos[id] ??= []).push(() =>
        Object.assign(layer, { words }, canClaim && { canClaim, mainSince }),
      );
    };
    const restart = async () => {
      tab.close();
      tab = await newTab();
      undos = {};
    };

    const onLayer: Record<string, (id: string) => unknown> = {
      copy: (id) => add(id, { role: 'annotator' }),
      derive(id) {
        const inputs = tab.inputsOf(entryOf(id), [tab.layerOf(entryOf(id), id)!]);
        const made = add(id, { role: 'prediction', inputs });
        derived.set(made, {
          source: id,
          words: model.layers[id].words.join(),
          text: entryOf(id).document.text,
        });
        expect(tab.cautionsOf(entryOf(made), made)).toEqual([]);
      },
      edit(id) {
        const entry = entryOf(id);
        const word = pick(castOf(entry.document.text));
        const spans = spansOf(entry, word);
        const old = tab
          .layerOf(entry, id)!
          .mentions.find((mention) => mention.spans[0].start === spans[0].start);
        if (old) decide(id, { kind: 'removeMentions', mentions: [old.id] }, [], word);
        else decide(id, { kind: 'addMention', spans, entity: 'new' }, [word]);
      },
      giveValue(id) {
        const entry = entryOf(id);
        const mention = pick(tab.layerOf(entry, id)!.mentions);
        if (!mention) return;
        const [word, value] = [
          entry.document.tokens[mention.spans[0].start].form,
          `v${clock++ % 1000}`,
        ];
        const values = new Map([[mention.id, value]]);
        decide(
          id,
          { kind: 'setValues', name: 'status', of: 'mentions', values },
          [`${word}=${value}`],
          `${word}=`,
        );
        const owner = model.documents[entry.id].corpus ?? entry.id;
        model.schemes[owner] = [...(model.schemes[owner] ?? []), value].sort();
        const scheme = {
          ...EMPTY_SCHEME,
          fields: [{ ...STATUS, values: valuesOf(tab.storedScheme([owner])) }],
        };
        tab.reviseScheme(tab.schemeOwner(entry), addValue(scheme, STATUS, value));
      },
      renameValue(id) {
        const ownerOf = (document: string) => model.documents[document].corpus ?? document;
        const owner = ownerOf(model.layers[id].document);
        if (!model.schemes[owner]?.length) onLayer.giveValue(id);
        const scheme = tab.storedScheme([owner]);
        if (valuesOf(scheme).length === 0) return;
        const [from, to] = [pick(valuesOf(scheme)).value, `v${clock++ % 1000}`];
        tab.reviseScheme(owner, renameValue(scheme, STATUS, from, to));
        if (random() < 0.3) return void expect(tab.undo(tab.schemeHistory(owner))).toBe(true);
        model.schemes[owner] = [...model.schemes[owner], to].sort();
        for (const layer of Object.values(model.layers)) {
          if (ownerOf(layer.document) === owner && !model.documents[layer.document].isRemoved)
            layer.words = layer.words.map((word) =>
              word.replace(new RegExp(`=${from}$`), `=${to}`),
            );
        }
        // A derived layer is renamed with its source, and stays current.
        derived.clear();
      },
      gather(id) {
        const header = entryOf(id);
        const corpus = pick(tab.getHeaders()).corpus;
        if (random() < 0.5) tab.moveDocuments([header], corpus);
        else tab.makeCorpus(`corpus ${clock++ % 1000}`, [header]);
        const now = entryOf(id).corpus;
        model.documents[header.id].corpus = now?.id;
        // It brings its scheme to a corpus that has none, and takes it along when it leaves.
        const { schemes } = model;
        const brought = schemes[header.corpus?.id] ?? schemes[header.id];
        if (brought && now) schemes[now.id] ??= brought;
        else if (brought)
          schemes[header.id] = [...new Set([...brought, ...(schemes[header.id] ?? [])])].sort();
        if (!now) return;
        const name = `corpus ${clock++ % 1000}`;
        tab.renameCorpus(now.id, name);
        expect(entryOf(id).corpus).toEqual({ ...now, title: name });
      },
      async send(id) {
        if (!entryOf(id).corpus) return;
        const [lead, annotator] = [entryOf(id), `Bo ${clock++ % 1000}`];
        const { text } = model.documents[lead.id];
        tab.assign(lead, annotator);
        model.assignments[[lead.id, annotator].join()] = '';
        // She opens it in the same library, where all the other steps can reach her copy.
        const file = await tab.packageFor([lead], annotator);
        await tab.takePackage(file);
        const { first } = await tab.takePackage(file);
        const { corpus, layers } = tab.findEntry(first)!;
        const { schemes } = await observe(tab);
        if (file.scheme) model.schemes[corpus.id] = schemes[corpus.id];
        model.documents[first] = {
          text,
          isRemoved: false,
          codes: {},
          corpus: corpus.id,
          chapter: model.documents[lead.id].chapter,
        };
        model.layers[layers[0].id] = {
          document: first,
          name: annotator,
          words: [],
          isRemoved: false,
          mainSince: 1,
          canClaim: true,
        };
        model.tasks[first] = annotator;
        onLayer.edit(layers[0].id);
      },
      quote(id) {
        const word = pick(castOf(entryOf(id).document.text));
        const [spans, quoted] = [spansOf(entryOf(id), word), `“${word}”`];
        if (model.layers[id].words.includes(quoted))
          decide(id, { kind: 'removeSpeech', spans }, [], quoted);
        else decide(id, { kind: 'setSpeech', spans, addressees: [] }, [quoted]);
      },
      setChapters(id) {
        const document = model.documents[model.layers[id].document];
        const [{ chapter }, title] = [document, `chapter ${clock++ % 1000}`];
        const chapters = [{ start: 0, end: entryOf(id).document.tokens.length, title }];
        tab.editLayer(id, { kind: 'setChapters', chapters }, 'Ada');
        document.chapter = title;
        (undos[id] ??= []).push(() => (document.chapter = chapter));
      },
      correct(id) {
        const document = model.documents[model.layers[id].document];
        const [text, form] = [document.text, `w${clock++ % 1000}`];
        tab.editLayer(id, { kind: 'setTokenForm', token: 0, form }, 'Ada');
        document.text = text.replace(/^\S+/, form);
        (undos[id] ??= []).push(() => (document.text = text));
      },
      undo(id) {
        // Another layer's edit of the text may have ended the history, but nothing else may be undone.
        if (tab.undo(id)) undos[id].pop()!();
        else undos[id] = [];
      },
      editAndUndo(id) {
        onLayer.edit(id);
        expect(tab.undo(id)).toBe(true);
        undos[id].pop()!();
      },
      code(id) {
        const entry = entryOf(id);
        const [word, verdict] = [pick(castOf(entry.document.text)), pick(['accepted', 'rejected'])];
        tab.setCode('Mine', entry, spansOf(entry, word), { verdict });
        model.documents[entry.id].codes[word] = verdict;
      },
      tag(key) {
        const response = pick(
          liveLayers(model, model.layers[key].document).filter((id) => id !== key),
        );
        if (!response) return;
        const [error, tag] = [pick(castOf(entryOf(key).document.text)), pick(['scheme', 'parser'])];
        tab.tagError({ key, response, error }, tag);
        const place = [key, response, error].join();
        model.tags[place] = [...new Set([...(model.tags[place] ?? []), tag])].sort();
      },
      rename(id) {
        model.layers[id].name = freeName();
        tab.renameLayers([tab.chosenLayer(entryOf(id), id)!], model.layers[id].name);
      },
      replace(id) {
        const source = pick(liveLayers(model, model.layers[id].document));
        tab.transact('replace', (draft) =>
          tab.replaceLayer(draft, id, tab.layerOf(entryOf(id), source)!),
        );
        model.layers[id].words = model.layers[source].words;
      },
      removeLayer(id) {
        tab.removeLayers([tab.chosenLayer(entryOf(id), id)!]);
        model.layers[id].isRemoved = true;
      },
      removeDocument(id) {
        tab.removeDocuments([entryOf(id)], 'a document');
        model.documents[model.layers[id].document].isRemoved = true;
      },
      async crash(id) {
        await tab.saveNow();
        const makeRoom = fillStorage();
        onLayer.edit(id);
        onLayer.code(id);
        await tab.saveNow();
        makeRoom();
        await restart();
      },
    };

    const onProject: Record<string, () => unknown> = {
      import() {
        const cast = pick(CASTS);
        const text = `Then ${cast.map((name, at) => `[${name}]_${at + 1}`).join(' met ')} .`;
        const entry = tab.open(pick(['a.txt', 'b.txt']), text, pick([{}, { corpus: 'tales' }]));
        model.documents[entry.id] = {
          text: entry.document.text,
          isRemoved: false,
          codes: {},
          corpus: entry.corpus?.id,
        };
        model.layers[entry.layers[0].id] = {
          document: entry.id,
          name: 'gold',
          words: cast,
          isRemoved: false,
          mainSince: 1,
          canClaim: true,
        };
      },
      async giveBack() {
        const task = pick(tab.records(tab.TASK));
        if (!liveLayers(model).includes(task?.value.layer)) return;
        tab.markDone(task.id, true);
        const file = await tab.returnOf([tab.findRecord(tab.TASK, task.id)]);
        const [{ verdict, document }] = await tab.takeReturn(file).catch((error) => {
          expect(error.message).toContain('none of the documents');
          return [{}];
        });
        if (verdict !== 'new' && verdict !== 'replaced') return;
        expect((await tab.takeReturn(file))[0].verdict).toBe('same');
        const place = [document, file.annotator].join();
        const { id, name } = tab
          .findHeader(document)!
          .layers.find((layer) =>
            verdict === 'new' ? !model.layers[layer.id] : layer.id === model.assignments[place],
          )!;
        // A value that the lead has renamed meanwhile arrives under its new name.
        const values = valuesOf(tab.storedSchemeOf([tab.findHeader(document)]));
        const words = model.layers[task.value.layer].words.map((word) =>
          word.replace(
            /(?<==).*/,
            (old) => values.find(({ formerly }) => formerly?.includes(old))?.value ?? old,
          ),
        );
        model.layers[id] = {
          document,
          name,
          isRemoved: false,
          mainSince: 0,
          ...model.layers[id],
          words,
          canClaim: false,
        };
        model.assignments[place] = id;
      },
      putBack() {
        const removed = [
          ...Object.entries(model.documents),
          ...Object.entries(model.layers),
        ].filter(([, { isRemoved }]) => isRemoved);
        const [id, record] = pick(removed) ?? [];
        if (!id) return;
        tab.putBack(tab.allRows().get(id)!.removal!.id);
        record.isRemoved = false;
        if (record.document) model.documents[record.document].isRemoved = false;
      },
      async emptyTrash() {
        await tab.deleteForGood(tab.trashEntries().map(({ id }) => id));
        const live = liveLayers(model);
        const gone = [
          ...Object.keys(model.layers).filter((id) => !live.includes(id)),
          ...Object.keys(model.documents).filter((id) => model.documents[id].isRemoved),
        ];
        for (const table of Object.values(model)) {
          for (const name of Object.keys(table))
            if (gone.some((id) => name.includes(id))) delete table[name];
        }
        const corpora = Object.values(model.documents).map(({ corpus }) => corpus);
        for (const owner of Object.keys(model.schemes))
          if (!model.documents[owner] && !corpora.includes(owner)) delete model.schemes[owner];
        await onProject.saveToFolder();
        const stored = (await everythingStored()) + (await mirror.folder.text());
        const texts = Object.values(model.documents)
          .map(({ text }) => text)
          .join();
        for (const [name] of CASTS) expect(stored.includes(name)).toBe(texts.includes(name));
      },
      saveToFolder: async () => expect(await tab.saveToFolder(mirror)).toBe('saved'),
      backUp: async () =>
        backups.push({ file: await tab.backUpLibrary(), model: structuredClone(model) }),
      async restore() {
        const backup = pick(backups);
        if (!backup) return;
        const { differing } = await tab.restoreBackup(backup.file);
        const now = await observe(tab);
        expectKept(backup.model, now, differing, false);
        expectKept(model, now, [], true);
        expect((await tab.restoreBackup(backup.file)).added).toBe(0);
        // What a restore adds has ids of the project's choosing, so the model learns them.
        model = await observe(tab);
        derived.clear();
        await restart();
      },
      async cleanBrowser() {
        await onProject.backUp();
        await onProject.saveToFolder();
        const saved = model;
        newBrowser();
        connect();
        [model, other] = [emptyModel(), undefined];
        await restart();
        for (let files = 0; files < 2; files++) onProject.import();
        if (random() < 0.5) return void (mirror.folder = new MemoryFolder());
        const { differing } = await tab.joinFolder(mirror);
        const now = await observe(tab);
        expectKept(saved, now, differing, false);
        expectKept(model, now, [], true);
        model = now;
        derived.clear();
      },
      async reload() {
        await tab.saveNow();
        await restart();
      },
      async otherTab() {
        await tab.settle();
        [tab, other] = [other ?? (await newTab()), tab];
        await tab.settle();
        undos = {};
      },
    };

    const [layerSteps, projectSteps] = [Object.keys(onLayer), Object.keys(onProject)];
    const done: string[] = [];
    for (let step = 0; step < STEPS; step++) {
      const layer = pick(liveLayers(model));
      const name = layer
        ? pick([
            ...layerSteps,
            ...layerSteps,
            'edit',
            'copy',
            'import',
            'restore',
            'giveBack',
            'giveBack',
            ...projectSteps,
          ])
        : 'import';
      if (name === 'undo' && !undos[layer]?.length) continue;
      done.push(name);
      await (name in onLayer ? onLayer[name](layer) : onProject[name]());
      const after = `after ${done.join(', ')}`;
      expect(comparable(await observe(tab)), after).toEqual(comparable(model));

      for (const header of tab.getHeaders()) {
        const live = liveLayers(model, header.id);
        const latest = Math.max(1, ...live.map((id) => model.layers[id].mainSince));
        expect(header.layers.map(({ id }) => id).sort(), after).toEqual(live.sort());
        expect(model.layers[tab.chosenLayer(header)?.id]?.mainSince, after).toBe(
          live.some((id) => model.layers[id].mainSince > 0) ? latest : undefined,
        );
      }
      for (const [id, { source, words, text }] of derived) {
        if (!liveLayers(model).includes(id)) continue;
        const isStale =
          !liveLayers(model).includes(source) ||
          model.layers[source].words.join() !== words ||
          entryOf(id).document.text !== text;
        if (isStale) expect(tab.cautionsOf(entryOf(id), id), after).not.toEqual([]);
      }
    }
    expect(tab.useStorageStatus.getState()).toMatchObject({ copies: [], cutShort: [] });
    await tab.saveNow();
  },
);
