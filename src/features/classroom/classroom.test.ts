import { beforeEach, describe, expect, it, vi } from 'vitest';
import { forStudents } from '../../core/classroom/exercise/for-students.ts';
import { emptyIntake, takeIn } from '../../core/classroom/grading/intake.ts';
import { markClass } from '../../core/classroom/grading/marked-class.ts';
import { applyRuling } from '../../core/classroom/grading/rulings.ts';
import { readReleased, seedReleasedBrowser } from '../../testing/released.ts';
import { kayakExercise } from '../../testing/student-exercise.ts';
import { everythingStored, fillStorage, newBrowser, openTab } from '../../testing/tabs.ts';

const QUAY = '1sotbqv1xlk60q8p188q';
const HAND_INS = ['a', 'b', 'c-second'].map((name) => `${name}.hand-in.json`);
const [BEFORE, AFTER] = ['teacher-before-rulings.exercise.json', 'teacher.exercise.json'];
const backup = () => ({ name: 'backup.zip', blob: new Blob([readReleased('backup.zip')]) });

beforeEach(newBrowser);

const visit = () =>
  openTab(async () => ({
    ...(await import('./classroom.records.ts')),
    ...(await import('./exercises.ts')),
    ...(await import('./author/drafts.ts')),
    ...(await import('./author/parts.ts')),
    ...(await import('./author/propose.ts')),
    ...(await import('./student/student-work.ts')),
  }));

function drop(tab, ...names) {
  const intake = emptyIntake();
  for (const name of names) takeIn(intake, { name, bytes: readReleased(`exercises/${name}`) });
  tab.keepIntake(intake);
}

const quay = (tab) => tab.listExercises().find(({ id }) => id === QUAY);
const rule = (tab, ruling) =>
  tab.transact('rule', (draft) => tab.saveExercise(draft, applyRuling(quay(tab), ruling)));

function marks(tab) {
  const { book } = markClass({ exercise: quay(tab), submissions: tab.listSubmissions() });
  return `${book.grades.map(({ score }) => score).join(' ')} of ${book.outOf}`;
}

const differences = (tab) =>
  tab
    .findRecord(tab.EXERCISE, tab.idOf(tab.EXERCISE, QUAY))
    .value.differences?.map(({ about, isTaken }) => `${isTaken ? 'took' : 'kept'} ${about.type}`);

describe('what release 2 stored', () => {
  it.each(['browser', 'backup'])('opens whole from its %s', async (source) => {
    if (source === 'browser') await seedReleasedBrowser();
    const tab = await visit();
    if (source === 'backup') await tab.restoreBackup(backup());

    expect(tab.listExercises().map(({ title }) => title)).toEqual(['Quay', 'Practice chains']);
    expect(JSON.parse(String(readReleased(`exercises/${AFTER}`)))).toMatchObject(quay(tab));
    expect(marks(tab)).toBe('3 3 2 of 3');
    expect(tab.listSubmissions().filter(({ standing }) => standing === 'set-aside')).toMatchObject([
      { id: '1jdytz5sk4uvnd3qlt3', file: 'c-first.hand-in.json' },
    ]);
    expect(tab.describeRemoval([tab.idOf(tab.EXERCISE, QUAY)])).toBe(
      '1 exercise, with 4 hand-ins and 1 note of a file not added',
    );
    const draft = tab.draftAt({});
    expect(draft).toMatchObject({ title: 'Unfinished draft', instructions: 'Mark every mention.' });
    expect((await tab.loadSource(draft.parts[0].source!))?.key).toBe('file-class-text');
    const [cataphora, mentions] = ['cataphora', 'mentions'].map(
      (name) => tab.findRecord(tab.LESSON_PROGRESS, tab.idOf(tab.LESSON_PROGRESS, name))!.value,
    );
    expect(Object.values(cataphora.steps)).toEqual(['solved', 'solved', 'shown']);
    expect(Object.keys(mentions.sentences)).toEqual(['own']);
    expect(await tab.restoreBackup(backup())).toMatchObject({ added: 0, differing: [] });
  });

  it('keeps the student’s answers, and leaves none in localStorage', async () => {
    await seedReleasedBrowser();
    await (await visit()).openStudentWork();
    const tab = await visit();
    const [assessed, practice] = tab.records(tab.STUDENT_WORK).map(({ value }) => value);
    expect(assessed).toMatchObject({
      student: 'Example Student D',
      downloaded: { isStale: false },
    });
    expect(tab.workOn(tab.keptExercise(practice.name)!.exercise, practice)).toMatchObject({
      answers: [{ kind: 'link', chains: [[0, 2]] }],
      checked: [true],
    });
    expect(Object.keys(localStorage).join()).not.toContain('student');
  });
});

describe('another copy of an exercise', () => {
  it('undoes no later ruling, and is named', async () => {
    const tab = await visit();
    drop(tab, AFTER, ...HAND_INS);
    rule(tab, { type: 'rule', rule: { match: 'exact', singletons: 'optional' } });
    const ruled = quay(tab);
    drop(tab, BEFORE);
    expect(quay(tab)).toEqual(ruled);
    expect(marks(tab)).toBe('3 3 2 of 3');
    expect(differences(tab)).toEqual(['kept accept', 'kept optional', 'kept rule']);
  });

  it.each(['file', 'backup'])('from a %s adds only rulings that are new here', async (source) => {
    const tab = await visit();
    drop(tab, BEFORE, ...HAND_INS);
    expect(marks(tab)).toBe('4 3 1 of 4');
    const join = () => (source === 'file' ? drop(tab, AFTER) : tab.restoreBackup(backup()));
    await join();
    expect([marks(tab), differences(tab)]).toEqual([
      '3 3 2 of 3',
      ['took accept', 'took optional'],
    ]);
    expect(tab.listSubmissions()).toHaveLength(source === 'file' ? 3 : 4);

    tab.dismissDifferences(QUAY);
    rule(tab, { type: 'required', task: 0, mention: quay(tab).keys[0].optional[0] });
    const before = marks(tab);
    await join();
    expect([marks(tab), differences(tab)]).toEqual([before, ['kept required']]);
    expect(before).toMatch(/of 4/);
  });

  it('in the editor takes in the rulings that were made meanwhile', async () => {
    const tab = await visit();
    drop(tab, BEFORE, ...HAND_INS);
    tab.changeDraft({ exercise: QUAY }, () => ({ title: 'Quayside' }));
    drop(tab, AFTER);
    expect(tab.saveDraft({ exercise: QUAY })).toBe(QUAY);
    expect([quay(tab).title, marks(tab)]).toEqual(['Quayside', '3 3 2 of 3']);
  });
});

describe('hand-ins', () => {
  it('that came first go to the trash with their exercise, and come back', async () => {
    const tab = await visit();
    drop(tab, ...HAND_INS);
    drop(tab, AFTER);
    tab.putBack(tab.removeExercise(quay(tab)));
    expect(marks(tab)).toBe('3 3 2 of 3');

    tab.removeExercise(quay(tab));
    drop(tab, BEFORE);
    expect(marks(tab)).toBe('3 3 2 of 3');

    const removal = tab.removeExercise(quay(tab));
    expect(tab.trashEntries()).toMatchObject([{ contents: '1 exercise, with 3 hand-ins' }]);
    await tab.deleteForGood([removal]);
    expect(await everythingStored()).not.toContain('Example Student');
  });

  it('stay as the teacher left them when an older backup is restored', async () => {
    const tab = await visit();
    await tab.restoreBackup(backup());
    tab.setStanding(tab.listSubmissions().filter(({ standing }) => standing === 'set-aside'));
    const { differing } = await tab.restoreBackup(backup());
    expect(differing).toEqual(['the hand-in of Example Student C']);
    expect(marks(tab).split(' of')[0].split(' ')).toHaveLength(4);
  });
});

describe('a draft', () => {
  const TEXT = '[Ann]1 met [Bob]2 at noon. Then alot later [she]1 thanked [him]2. [It]3 rained.';

  async function begin() {
    const tab = await visit();
    const { id } = tab.open('text.txt', TEXT);
    const wanted = { document: id, kind: 'link', ask: 'all', first: 1, last: 2 } as const;
    const made = await tab.makePart('t1', wanted);
    const part = { ...made, key: { ...made.key, optional: [3] } };
    const layer = tab.layerOf(tab.findEntry(id)!)!;
    const edit = (command) => tab.editLayer(layer.id, command, 'Ada');
    return { tab, id, part, layer, edit };
  }

  it('follows a corrected text and key, and keeps its optional mentions', async () => {
    const { tab, id, part, layer, edit } = await begin();
    expect(tab.hasMoved(tab.findEntry(id)!, part.source!)).toBe(false);
    edit({ kind: 'splitToken', token: 7, offset: 1 });
    edit({ kind: 'splitSentence', token: 3 });
    edit({ kind: 'removeMentions', mentions: [layer.mentions[0].id] });
    expect(tab.hasMoved(tab.findEntry(id)!, part.source!)).toBe(true);
    const { task, key } = await tab.makePart('t1', part.source!, { old: part });
    expect([task.words.length, key.mentions.length]).toEqual([part.task.words.length + 1, 3]);
    expect(key.optional.map((at) => task.words[key.mentions[at].spans[0].start])).toEqual(['him']);
  });

  it('once saved is outdated only by a change to its own passage', async () => {
    const { tab, part, layer, edit } = await begin();
    edit({ kind: 'removeMentions', mentions: [layer.mentions[4].id] });
    expect(await tab.isOutdated(part)).toBe(false);
    edit({
      kind: 'moveMentions',
      mentions: [layer.mentions[3].id],
      entity: layer.mentions[0].entity,
    });
    expect(await tab.isOutdated(part)).toBe(true);
  });

  it('starts from the main layer, and says when there are only suggestions', async () => {
    const { tab, id, part, layer } = await begin();
    const add = (name, mentions) =>
      tab.transact('add', (draft) =>
        tab.addLayer(draft, { document: id, role: 'annotator' }, { ...layer, name, mentions }),
      );
    const mine = add('Mine', layer.mentions);
    tab.editLayer(mine, { kind: 'removeMentions', mentions: [layer.mentions[0].id] }, 'Ada');
    expect(tab.hasMoved(tab.findEntry(id)!, part.source!)).toBe(true);
    expect((await tab.makePart('t1', part.source!)).key.mentions).toHaveLength(3);

    const unread = add(
      'Unread',
      layer.mentions.map((mention) => ({ ...mention, suggested: true })),
    );
    await expect(tab.makePart('t1', { ...part.source!, layer: unread })).rejects.toThrow(
      'only 5 unreviewed suggestions',
    );
  });

  it('takes another layer only where there is no main one to use', async () => {
    const { tab, id, layer } = await begin();
    const theirs = tab.transact('add', (draft) =>
      tab.addLayer(
        draft,
        { document: id, role: 'annotator', received: true },
        { ...layer, name: 'Theirs' },
      ),
    );
    const chosen = async () =>
      (await tab.makePart('t1', { document: id, kind: 'link', ask: 'all' })).source!.layer;
    expect(await chosen()).toBeUndefined();
    tab.removeLayers([tab.chosenLayer(tab.findEntry(id)!)!]);
    expect(await chosen()).toBe(theirs);
  });

  it('proposes a model’s key for a bare text, which needs accepting again once it changes', async () => {
    const tab = await visit();
    const { id } = tab.open('bare.txt', 'Mr. Ito sang. He was flat, and he knew it.');
    const start = { document: id, kind: 'link', model: 'base' } as const;
    const [part, twin] = await Promise.all([1, 2].map(() => tab.startPart('t1', start)));
    expect(twin).toEqual(part);
    expect(tab.draftFor(twin)).toEqual(tab.draftFor(part));
    const [layer, ...others] = tab.findEntry(id)!.document.layers;
    expect(others).toEqual([]);
    expect(part.proposal).toEqual({ mentions: layer.mentions.length, isAccepted: false });
    expect(tab.annotationOf(tab.findEntry(id)!, layer.id)!.layer).toBeUndefined();

    const old = { ...part, proposal: { ...part.proposal!, isAccepted: true } };
    const again = (changes = {}) => tab.makePart('t1', { ...part.source!, ...changes }, { old });
    expect(tab.isProposed(await again({ kind: 'antecedent' }))).toBe(false);
    expect(await tab.isOutdated(old)).toBe(false);
    const he = layer.mentions[1].id;
    tab.editLayer(layer.id, { kind: 'moveMentions', mentions: [he], entity: 'new' }, 'Ada');
    expect(await tab.isOutdated(old)).toBe(true);
    const corrected = await again();
    expect(corrected.key.mentions).toHaveLength(layer.mentions.length);
    expect(tab.isProposed(corrected)).toBe(true);
    const checked = await again({ withSuggestions: undefined });
    expect([checked.proposal, checked.key.mentions.length]).toEqual([undefined, 1]);
  }, 60_000);

  it('can be put back once discarded', async () => {
    const tab = await visit();
    tab.changeDraft({}, () => ({ title: 'Week 1' }));
    const removal = tab.discardDraft({})!;
    expect(tab.draftAt({}).title).toBe('');
    tab.putBack(removal);
    expect(tab.draftAt({}).title).toBe('Week 1');
  });
});

describe('a student’s work', () => {
  const exercise = forStudents(kayakExercise('assessed'));
  const marking = (start) => ({ kind: 'mentions', spans: [{ start, end: start + 1 }] });
  const works = (tab) => tab.records(tab.STUDENT_WORK).map(({ value }) => value);
  function writeAsRelease2(name, student, answers) {
    const work = { version: 1, student, answers, step: 9, checked: [] };
    localStorage.setItem(`postcedent.student.work.${name}`, JSON.stringify(work));
  }

  it('moves from a browser with no database, and takes in what an old tab writes later', async () => {
    let tab = await visit();
    const name = tab.storageNameOf(exercise);
    const kept = JSON.stringify({ version: 1, opened: 5, exercise });
    localStorage.setItem(`postcedent.student.exercise.${name}`, kept);
    const chains = { kind: 'link', chains: [[0, 1]] };
    writeAsRelease2(name, 'Ada', [marking(1), chains, marking(0)]);
    await tab.openStudentWork();
    writeAsRelease2(name, '', [marking(2), { kind: 'link', chains: [] }]);
    tab = await visit();
    await tab.openStudentWork();
    expect(works(tab).map((work) => tab.workOn(exercise, work))).toMatchObject([
      { student: 'Ada', step: 4, answers: [marking(2), chains, { choices: [] }, { mentions: [] }] },
      { student: 'Ada', answers: { 0: marking(1) } },
    ]);

    writeAsRelease2(name, 'Ada', []);
    tab.clearWork(name);
    expect(JSON.stringify(localStorage)).not.toContain('Ada');
    await tab.saveNow();
    expect(await everythingStored()).not.toContain('Ada');
    expect(tab.records(tab.KEPT_EXERCISE)).toHaveLength(1);
  });

  it('stays in localStorage until it is saved, and is then not taken twice', async () => {
    const first = await visit();
    writeAsRelease2('old', 'Ada', [marking(1)]);
    const makeRoom = fillStorage();
    await first.openStudentWork();
    expect(localStorage.getItem('postcedent.student.work.old')).toContain('Ada');
    first.saveWork('old', { ...first.workOn(exercise, works(first)[0]), student: 'Ada King' });
    await first.saveNow();
    makeRoom();
    const second = await visit();
    await second.openStudentWork();
    expect(works(second)).toMatchObject([{ student: 'Ada King' }]);
  });

  it('survives a page that closes before the database is written', async () => {
    const tab = await visit();
    const name = tab.keepExercise(kayakExercise('assessed'));
    tab.saveWork(name, { ...tab.workOn(exercise, undefined), student: 'Ada' });
    const left = { ...localStorage };
    await tab.saveNow();
    newBrowser();
    Object.assign(localStorage, left);
    expect(works(await visit())).toMatchObject([{ name, student: 'Ada' }]);
    expect(await everythingStored()).not.toContain('entity');
  });

  it('lasts as long as the page where storage is blocked', async () => {
    const blocked = new Proxy({}, { get: () => () => Promise.reject(new Error('Blocked')) });
    vi.stubGlobal('indexedDB', blocked);
    vi.stubGlobal('localStorage', undefined);
    const tab = await visit();
    await tab.openStudentWork();
    expect(tab.keptExercise(tab.keepExercise(exercise))?.exercise.title).toBe('The old kayak');
  });

  it('is kept apart by exercise, questions and mode, but not by title', async () => {
    const { storageNameOf } = await visit();
    const name = storageNameOf(exercise);
    for (const change of [{ id: 'b' }, { tasks: exercise.tasks.slice(1) }, { mode: 'practice' }])
      expect(storageNameOf({ ...exercise, ...change })).not.toBe(name);
    expect(storageNameOf({ ...exercise, title: 'Renamed' })).toBe(name);
  });
});
