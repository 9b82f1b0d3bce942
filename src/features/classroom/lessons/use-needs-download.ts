// Whether the transformer is yet to be fetched, which a lesson's own step may change.
import { useEffect } from 'react';
import { create } from 'zustand';
import { isTransformerStored } from '../../../jobs/transformer-files.ts';

const useDownload = create(() => ({ isNeeded: false }));

export async function checkDownload(): Promise<void> {
  useDownload.setState({ isNeeded: !(await isTransformerStored()) });
}

export function useNeedsDownload(): boolean {
  useEffect(() => void checkDownload(), []);
  return useDownload(({ isNeeded }) => isNeeded);
}
