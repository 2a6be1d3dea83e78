import { useState, type ReactNode } from 'react';
import { byOrder, features } from '../app/feature';
import type { OpenDocument } from '../documents/document';
import type { ProjectDocument } from '../documents/project-document';
import { Segmented } from '../ui/controls';

const lastShown = new WeakMap<OpenDocument, string>();

/** Chooses the view that a project's tab shows next, by its title. */
export function preferProjectView(document: OpenDocument, title: string): void {
  lastShown.set(document, title);
}

export function ProjectTab({ document }: { document: OpenDocument }): ReactNode {
  const project = document as ProjectDocument;
  const views = byOrder(features.flatMap((feature) => feature.projectViews ?? []));
  const [chosen, choose] = useState(
    () => lastShown.get(document) ?? views.find((view) => view.suits(project.value))?.title,
  );
  const shown = views.find((view) => view.title === chosen) ?? views[0];
  if (!shown) return null;
  const show = (title: string): void => {
    preferProjectView(document, title);
    choose(title);
  };
  return (
    <div className="column fill">
      <div className="toolbar">
        <Segmented label="Project view" value={shown.title} options={views.map((view) => view.title)} onChange={show} />
      </div>
      <shown.View document={project} />
    </div>
  );
}
