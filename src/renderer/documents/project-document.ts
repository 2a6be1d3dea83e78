import { parseProject, serializeProject } from '../../core/project/project-file';
import type { Project } from '../../core/project/schema';
import { ValueDocument } from './value-document';

export class ProjectDocument extends ValueDocument<Project> {
  readonly kind = 'project';

  text(path = this.path): string {
    return serializeProject(path, this.value);
  }

  replaceText(text: string): void {
    const project = parseProject(this.path, text);
    this.edit(() => project);
  }
}
