import { beforeEach, expect, it } from 'vitest';
import { newBrowser, openTab } from '../../testing/tabs.ts';

beforeEach(newBrowser);

it('starts from the corpus that was last worked on, unless it is gone or the samples', async () => {
  const { latestAmong, navigate } = await openTab(async () => ({
    ...(await import('./use-scope.ts')),
    ...(await import('../../ui/route.ts')),
  }));
  const corpora = ['news', 'tales', 'samples'].map((key) => ({ key }));
  expect(latestAmong(corpora)).toBe('news');
  navigate('team', { corpus: 'news' });
  navigate('scheme', { corpus: 'news' });
  navigate('team', { corpus: 'tales' });
  navigate('agreement', { corpus: 'removed' });
  navigate('search', { corpus: 'samples' });
  expect(latestAmong(corpora)).toBe('tales');
});
