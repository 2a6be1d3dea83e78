import { fileKind, PROJECT_SUFFIX } from '../../core/file-kinds';
import { createProject } from '../../core/project/schema';
import type { Feature } from '../app/feature';
import { ProjectDocument } from '../documents/project-document';
import { pathForNew } from '../state/new-files';
import { showDocument } from '../state/workspace';
import { followTabs, readProject } from './current';
import { ProjectTab } from './ProjectTab';

async function newProject(): Promise<void> {
  const project = new ProjectDocument(await pathForNew('untitled', PROJECT_SUFFIX), createProject({ scene: {} }));
  project.markSaved().status.setState({ untitled: true });
  showDocument(project);
}

export default {
  start: followTabs,
  commands: [{ id: 'new-project', title: 'New scene', menu: 'File', group: 1, run: newProject }],
  documentTypes: [
    { kind: 'project', View: ProjectTab, create: ({ path }) => new ProjectDocument(path, createProject()) },
  ],
  openers: [{ order: 0, open: async (path) => (fileKind(path) === 'project' ? readProject(path) : undefined) }],
} satisfies Feature;
