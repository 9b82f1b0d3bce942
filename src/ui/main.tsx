import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddress } from '../state/route.ts';
import { followTheme } from '../state/theme.ts';
import { App } from './shell/app.tsx';

followAddress();
followTheme();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
