import { appUriOf } from '@mcp-inspector/log';
import type { ReactElement } from 'react';
import { useItems } from '../state/catalog.ts';
import { Boundary } from '../ui/boundary.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { AppViewProps } from './app-view.tsx';

const AppView = lazy(() => import('./app-view.tsx'));

/** The app of the tool that a run called, if it has one. Nothing more of MCP Apps is loaded until then. */
export function RunApp(props: Omit<AppViewProps, 'tool'>): ReactElement | null {
  const { method, subject } = props.run;
  const tool = useItems(['tools'])?.find(({ key }) => method === 'tools/call' && key === subject)?.node;
  if (!tool || appUriOf(tool) === undefined) return null;
  return (
    <Boundary>
      <AppView {...props} tool={tool} />
    </Boundary>
  );
}
