import type { SessionState } from '@mcp-inspector/api';
import type { ReactNode } from 'react';
import { CatalogView } from '../catalog/catalog-tab.tsx';
import { CheckCount } from '../check/check-count.tsx';
import { type CatalogTab, TAB_LISTS } from '../state/catalog.ts';
import { formatCount } from '../ui/format.ts';
import { lazy } from '../ui/lazy.tsx';

export interface MainTab {
  id: string;
  label: string;
  extra?(session: SessionState): ReactNode;
  /** Without it, every session has the tab. */
  appliesTo?(session: SessionState): boolean;
  render(): ReactNode;
}

const CheckTab = lazy(() => import('../check/check-tab.tsx'));
const ChatTab = lazy(() => import('../chat/chat-tab.tsx'));
const TestsTab = lazy(() => import('../suites/tests-tab.tsx'));
const ServerTab = lazy(() => import('../server/server-tab.tsx'));
const AuthTab = lazy(() => import('../sign-in/auth-tab.tsx'));

const countOf = ({ lists }: SessionState, tab: CatalogTab): number =>
  TAB_LISTS[tab].reduce((sum, kind) => sum + (lists[kind]?.count ?? 0), 0);

const catalogTab = (id: CatalogTab, label: string): MainTab => ({
  id,
  label,
  extra: (session) =>
    countOf(session, id) > 0 && <span className="text-muted text-xs">{formatCount(countOf(session, id))}</span>,
  render: () => <CatalogView key={id} tab={id} />,
});

const MAIN_TABS: MainTab[] = [
  catalogTab('tools', 'Tools'),
  catalogTab('resources', 'Resources'),
  catalogTab('prompts', 'Prompts'),
  {
    id: 'check',
    label: 'Check',
    extra: ({ findings }) => <CheckCount findings={findings} />,
    render: () => <CheckTab />,
  },
  { id: 'chat', label: 'Chat', render: () => <ChatTab /> },
  { id: 'tests', label: 'Tests', render: () => <TestsTab /> },
  { id: 'server', label: 'Server', render: () => <ServerTab /> },
  {
    id: 'auth',
    label: 'Auth',
    appliesTo: ({ target }) => target.type === 'url' && /^(?:http|ws)/i.test(target.url),
    render: () => <AuthTab />,
  },
];

export const tabsOf = (session: SessionState): MainTab[] => MAIN_TABS.filter((tab) => tab.appliesTo?.(session) ?? true);

/** The tab that the URL names, or else the first list that the server has. */
export function tabOf(session: SessionState, id: string | undefined): MainTab {
  const declared = MAIN_TABS.find((tab) => tab.id in TAB_LISTS && session.capabilities.includes(tab.id));
  return tabsOf(session).find((tab) => tab.id === id) ?? declared ?? (MAIN_TABS[0] as MainTab);
}
