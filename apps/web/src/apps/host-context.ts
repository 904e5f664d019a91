import type { McpUiHostContext, McpUiStyles, McpUiStyleVariableKey } from '@modelcontextprotocol/ext-apps/app-bridge';

/** A taller app scrolls inside its frame, so that the ordinary result is never far. */
export const MAX_HEIGHT = 600;

export const darkScheme = matchMedia('(prefers-color-scheme: dark)');

type Role = McpUiStyleVariableKey extends infer Key ? (Key extends `--color-${infer Name}` ? Name : never) : never;

/** Each colour of our theme, and the extension's variables that it stands for. */
const ROLES: Record<string, Role[]> = {
  surface: ['background-primary', 'text-inverse', 'ring-inverse'],
  panel: ['background-secondary', 'background-disabled'],
  hover: ['background-tertiary'],
  line: ['border-secondary', 'border-tertiary', 'border-disabled'],
  control: ['border-primary', 'ring-secondary', 'text-disabled'],
  ink: ['text-primary', 'background-inverse', 'border-inverse'],
  muted: ['text-secondary', 'text-tertiary', 'text-ghost'],
  accent: ['text-info', 'border-info', 'ring-primary', 'ring-info'],
  selected: ['background-info'],
  danger: ['text-danger', 'border-danger', 'ring-danger'],
  'danger-soft': ['background-danger'],
  warning: ['text-warning', 'border-warning', 'ring-warning'],
  'warning-soft': ['background-warning'],
  success: ['text-success', 'border-success', 'ring-success'],
  'success-soft': ['background-success'],
};

/** Colours are resolved on an element, since a token's own text may refer to variables that only this page has. */
function styleVariables(): McpUiStyles {
  const probe = document.body.appendChild(document.createElement('span'));
  const computed = getComputedStyle(probe);
  const colours = Object.entries(ROLES).flatMap(([token, roles]) => {
    probe.style.color = `var(--color-${token})`;
    return roles.map((role) => [`--color-${role}`, computed.color]);
  });
  const fonts = ['--font-sans', '--font-mono'].map((name) => [name, computed.getPropertyValue(name)]);
  probe.remove();
  return Object.fromEntries([...colours, ...fonts]);
}

/** An app's surroundings as they are now. */
export function hostContext(width: number, isPhone: boolean): McpUiHostContext {
  return {
    theme: darkScheme.matches ? 'dark' : 'light',
    styles: { variables: styleVariables() },
    displayMode: 'inline',
    availableDisplayModes: ['inline'],
    containerDimensions: { width, maxHeight: MAX_HEIGHT },
    platform: isPhone ? 'mobile' : 'web',
    deviceCapabilities: { touch: isPhone, hover: !isPhone },
    locale: navigator.language,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}
