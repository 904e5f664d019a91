// The socket connects while the rest of the page is still being compiled.
import './proxy/link.ts';
import './theme.css';

void import('./render.tsx');
