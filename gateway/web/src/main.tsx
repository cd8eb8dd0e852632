import './ui/styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { enter } from './app/entrance';
import { applyTheme } from './app/theme';
import { loadLanguage } from './text';

applyTheme();
const entrance = enter();

void loadLanguage().then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App entrance={entrance} />
    </StrictMode>,
  );
});
