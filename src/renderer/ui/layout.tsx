import { ChevronRight, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Buttons at the right of the heading. */
  actions?: ReactNode;
  closed?: boolean;
  /** Takes the remaining height, unpadded: for a list that scrolls. */
  fill?: boolean;
  children: ReactNode;
}

/** A titled, collapsible part of the inspector or the sidebar. */
export function Section({ title, actions, closed = false, fill, children }: SectionProps): ReactNode {
  const [open, setOpen] = useState(!closed);
  return (
    <section className={`section ${fill && open ? 'filling' : ''}`} aria-label={title}>
      <div className="section-head">
        <button type="button" className="section-title" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight size={13} aria-hidden />
          <span className="clip">{title}</span>
        </button>
        {actions}
      </div>
      {open && <div className={fill ? 'column fill' : 'section-body'}>{children}</div>}
    </section>
  );
}

/** A label at the left and its controls at the right. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <div className="field" title={hint}>
      <span className="clip muted" title={hint ?? label}>
        {label}
      </span>
      <div className="row">{children}</div>
    </div>
  );
}

/** What an empty panel shows: what to do next. */
export function Empty({ icon: Icon, children }: { icon?: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      {Icon && <Icon size={22} strokeWidth={1.5} aria-hidden />}
      {children}
    </div>
  );
}
