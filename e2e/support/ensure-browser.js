import { execSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) execSync('playwright install chromium', { stdio: 'inherit' });
