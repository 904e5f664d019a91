import type { ComponentType, ReactNode } from 'react';
import { useAsync } from '../state/use-async.ts';

/** A view whose code loads when it is first shown. React's own `lazy` would hold it back for 300 ms, however soon it came. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Placeholder: ComponentType<Props> = () => null,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function fetchView(): Promise<void> {
    loaded = (await load()).default;
  }
  return function Lazy(props): ReactNode {
    const { error } = useAsync(() => (loaded ? undefined : fetchView()), []);
    if (error) throw new Error(error);
    const View = loaded ?? Placeholder;
    return <View {...props} />;
  };
}
