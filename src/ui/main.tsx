import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepLibrary } from '../state/keeping/keep.ts';
import { followAddress } from '../state/route.ts';
import { followTheme } from '../state/theme.ts';
import { App } from './shell/app.tsx';

followAddress();
followTheme();
keepLibrary();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
