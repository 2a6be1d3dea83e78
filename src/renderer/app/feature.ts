import type { ComponentType } from 'react';
import type { Project } from '../../core/project/schema';
import type { Command } from '../commands/command';
import type { OpenDocument } from '../documents/document';
import type { ProjectDocument } from '../documents/project-document';
import type { Draft } from '../../protocol/session';

export interface DocumentType {
  /** Matches `OpenDocument.kind`. */
  kind: string;
  View: ComponentType<{ document: OpenDocument }>;
  /** Makes an empty document for a draft of this kind, which is then put into it. */
  create(draft: Draft): OpenDocument | Promise<OpenDocument>;
}

export interface Opener {
  /** Lower goes first. */
  order: number;
  /** Returns the document to show, or undefined to leave the file to the next opener. */
  open(path: string): Promise<OpenDocument | undefined>;
}

/** One way to look at a project, in the middle of the window. */
export interface ProjectView {
  title: string;
  order: number;
  View: ComponentType<{ document: ProjectDocument }>;
  /** Whether a project should open on this view. */
  suits(project: Project): boolean;
}

/** Something placed in the window's frame. It renders nothing when it has nothing to say. */
export interface Part {
  slot: 'preview' | 'inspector' | 'sidebar' | 'status';
  order: number;
  View: ComponentType;
}

/** What one folder of the renderer adds to the window: the default export of its `feature.ts`. */
export interface Feature {
  commands?: Command[];
  documentTypes?: DocumentType[];
  openers?: Opener[];
  projectViews?: ProjectView[];
  parts?: Part[];
  /** Offered each dropped file or folder before it is opened. True if it took it. */
  takeDropped?(path: string, isFolder: boolean): Promise<boolean>;
  /** Offered text pasted into a shader, or with nothing focused. True if it took it. */
  takePasted?(text: string): boolean;
  /** Runs once, before any document opens. */
  start?(): void;
}

/** Filled in once, at start-up. */
export const features: Feature[] = [];

export function byOrder<Item extends { order: number }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.order - b.order);
}

export function documentType(kind: string): DocumentType | undefined {
  return features.flatMap((feature) => feature.documentTypes ?? []).find((type) => type.kind === kind);
}

export function offerPasted(text: string): boolean {
  return features.some((feature) => feature.takePasted?.(text));
}
