import { X } from 'lucide-react';
import { basename } from 'pathe';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { runCommand } from '../commands/command';
import type { OpenDocument } from '../documents/document';
import { useStatusChanges } from '../documents/lifecycle';
import { closeDocument } from '../documents/saving';
import { attempt } from '../state/notices';
import { shortPath, showDocument, tabbedDocuments, useWorkspace } from '../state/workspace';
import { FileIcon } from '../ui/file-icon';

const commandsByKey: Record<string, string> = {
  ArrowRight: 'next-tab',
  ArrowLeft: 'previous-tab',
  Delete: 'close-tab',
};

function onKeyDown(event: KeyboardEvent): void {
  if (event.key in commandsByKey) runCommand(commandsByKey[event.key]);
}

function Tab({ document, isActive }: { document: OpenDocument; isActive: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isActive) return;
    element.current?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
    if (element.current?.parentElement?.matches(':has(:focus-visible)')) element.current.focus();
  }, [isActive]);
  const close = (): void => attempt(() => closeDocument(document));
  const { stamp } = document.status.getState();
  const shown = stamp === null ? (document.source ?? document.path) : document.path;
  return (
    <div
      ref={element}
      role="tab"
      className={`tab ${document.atRisk ? 'unsaved' : ''}`}
      aria-selected={isActive}
      aria-description={document.atRisk ? 'Unsaved' : undefined}
      tabIndex={isActive ? 0 : -1}
      title={shortPath(shown)}
      onClick={() => showDocument(document)}
      // So that a sprite can be carried from an atlas's list to a scene in another tab.
      onDragEnter={() => showDocument(document)}
      onAuxClick={(event) => event.button === 1 && close()}
    >
      <FileIcon path={shown} />
      <span className="clip">{basename(shown)}</span>
      <span
        className="tab-close"
        title="Close"
        aria-hidden
        onClick={(event) => {
          event.stopPropagation();
          close();
        }}
      >
        <span className="dot" />
        <X size={13} />
      </span>
    </div>
  );
}

export function Tabs(): ReactNode {
  const { active } = useWorkspace();
  useStatusChanges();
  const tabs = tabbedDocuments();
  if (tabs.length === 0) return null;
  return (
    <div
      className="tabs"
      role="tablist"
      aria-label="Open files"
      onKeyDown={onKeyDown}
      onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
    >
      {tabs.map((document) => (
        <Tab key={document.id} document={document} isActive={document === active} />
      ))}
    </div>
  );
}
