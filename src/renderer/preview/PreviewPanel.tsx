import { useLayoutEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { useChoices } from './show';
import { Timeline } from './Timeline';
import { Toolbar } from './Toolbar';
import { Viewport, type Overlay } from './Viewport';

const useIsAway = create<boolean>(() => false);

function Preview({ overlay, isAtHome }: { overlay?: Overlay; isAtHome: boolean }): ReactNode {
  return (
    <div className="column fill">
      <Toolbar choosesSubject={isAtHome} />
      <Viewport overlay={overlay} />
      <Timeline />
    </div>
  );
}

/** Shows the project's own scene elsewhere in the window. There is one canvas, so the side panel folds away. */
export function PreviewPanel({ overlay }: { overlay?: Overlay }): ReactNode {
  useLayoutEffect(() => {
    useIsAway.setState(true, true);
    useChoices.setState({ borrowed: undefined });
    return () => useIsAway.setState(false, true);
  }, []);
  return <Preview overlay={overlay} isAtHome={false} />;
}

export function SidePreview(): ReactNode {
  return useIsAway() ? <div className="preview-away" /> : <Preview isAtHome />;
}
