import { Boxes } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { useStore } from 'zustand';
import { droppedPaths } from '../app/dropped-files';
import type { ProjectDocument } from '../documents/project-document';
import { attempt } from '../state/notices';
import { Button } from '../ui/controls';
import { Empty } from '../ui/layout';
import { addInputs, changeJob, type ChangeJob } from './edit';
import { Inputs, Output } from './Files';
import { usePacks } from './live';
import { pickSpriteFolder } from './new-pack';
import './pack.css';
import { Pages } from './Pages';
import { useSpritesInPreview } from './preview-link';
import { PageSettings, SpriteSettings } from './Settings';
import { StatusLine } from './StatusLine';

export default function PackView({ document }: { document: ProjectDocument }): ReactNode {
  const { pack: job, scene } = useStore(document.content);
  const status = usePacks((packs) => packs[document.id]);
  useSpritesInPreview(document.path, scene ? undefined : status?.summary?.atlases[0]);
  const change: ChangeJob = (settings) => changeJob(document, settings);
  const add = (finding: Promise<string[] | string | undefined>): void =>
    attempt(async () => {
      const paths = [(await finding) ?? []].flat();
      if (paths.length > 0) addInputs(document, paths);
    });
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    add(droppedPaths(event.dataTransfer));
  };
  return (
    <div className="pack fill" onDrop={onDrop}>
      {job?.inputs.length ? (
        <>
          <div className="pack-settings scroll">
            <Inputs job={job} change={change} add={add} />
            <SpriteSettings job={job} change={change} />
            <PageSettings job={job} change={change} />
            <Output job={job} change={change} />
          </div>
          <div className="column grow">
            <StatusLine project={document} state={status?.state} />
            <Pages summary={status?.summary} />
          </div>
        </>
      ) : (
        <Empty icon={Boxes}>
          Drop a folder of sprites here to pack it into an atlas, which then follows every change to them.
          <Button look="primary" onClick={() => add(pickSpriteFolder())}>
            Choose a folder…
          </Button>
        </Empty>
      )}
    </div>
  );
}
