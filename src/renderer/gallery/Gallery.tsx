import type { ReactNode } from 'react';
import { Button } from '../ui/controls';
import { Dialog, showDialog } from '../ui/dialogs';
import { sceneTaking, startFrom } from './start-from';
import { templates, type Template } from './templates';
import './gallery.css';

const GROUPS = [
  { forSprites: false, title: 'For the whole picture', inScene: 'Joins the post effects of this scene.' },
  { forSprites: true, title: 'For a sprite', inScene: 'Goes on the selected sprites.' },
];

function Gallery({ close }: { close(template?: Template): void }): ReactNode {
  const cancel = <Button onClick={() => close()}>Cancel</Button>;
  return (
    <Dialog title="New from template" className="gallery" buttons={cancel} onCancel={() => close()}>
      {GROUPS.map((group) => (
        <section key={group.title} aria-label={group.title}>
          <div className="row">
            <h3>{group.title}</h3>
            <span className="faint">{sceneTaking(group) && group.inScene}</span>
          </div>
          <div className="gallery-cards">
            {templates
              .filter(({ forSprites }) => forSprites === group.forSprites)
              .map((template) => (
                <button key={template.name} type="button" className="gallery-card" onClick={() => close(template)}>
                  <img src={template.thumbnail} alt="" />
                  <strong>{template.title}</strong>
                  <span className="muted">{template.summary}</span>
                </button>
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

export async function showGallery(): Promise<void> {
  const template = await showDialog<Template>((close) => <Gallery close={close} />);
  if (template) await startFrom(template);
}
