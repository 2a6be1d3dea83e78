import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Severity } from '../../core/diagnostics';
import { dismiss, useNotices } from '../state/notices';
import { useWorkspace } from '../state/workspace';
import { Button, IconButton } from '../ui/controls';

const icons = { error: CircleAlert, warning: TriangleAlert, info: Info };

export function ToneIcon({ tone }: { tone: Severity }): ReactNode {
  const Icon = icons[tone];
  return <Icon size={14} className={`tone-${tone}`} role="img" aria-label={tone} />;
}

export function Notices(): ReactNode {
  const root = useWorkspace((workspace) => workspace.root);
  return (
    <div className="notices" role="log" aria-label="Messages">
      {useNotices().map(({ id, tone, message, progress, action }) => (
        <div key={id} className="notice" role={tone === 'error' ? 'alert' : 'status'}>
          {tone !== 'job' && <ToneIcon tone={tone} />}
          <div className="grow">
            <p className="prose">{root ? message.replaceAll(`${root}/`, '') : message}</p>
            {tone === 'job' && <progress aria-label={message} value={progress} />}
          </div>
          {action && <Button onClick={() => action.run()}>{action.title}</Button>}
          {tone !== 'job' && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />}
        </div>
      ))}
    </div>
  );
}
