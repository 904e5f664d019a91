import { Component, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

/** Keeps a fault in one view from blanking the page. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Notice
        tone="error"
        title="The inspector failed to draw this view"
        actions={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {error.message}. The log still has everything.
      </Notice>
    );
  }
}
