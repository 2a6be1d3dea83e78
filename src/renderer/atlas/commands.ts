import { align, distribute, type Axis } from '../../core/atlas/arrange';
import { inMenu, type Command } from '../commands/command';
import { addRegionInView, deleteSelected, duplicateSelected, nudge, regionsOnPage } from './actions';
import { activeAtlas } from './active';
import { animateNumberedNames, animateRows, animateSelected, deleteAnimation } from './animation-actions';
import { tools } from './canvas/tools';
import { zoomBy, zoomTo, zoomToSelection } from './canvas/view';
import { shrinkSelected } from './content';
import type { AtlasDocument } from './document';

interface AtlasCommand extends Omit<Command, 'when' | 'run'> {
  when?(document: AtlasDocument): boolean;
  run(document: AtlasDocument): unknown;
}

const withSelected =
  (least: number) =>
  (document: AtlasDocument): boolean =>
    document.state.selection.size >= least;
const withRegions = ({ value }: AtlasDocument): boolean => value.regions.length > 0;
const alignments: { title: string; axis: Axis; at: number }[] = [
  { title: 'Align left edges', axis: 'x', at: 0 },
  { title: 'Align horizontal centres', axis: 'x', at: 0.5 },
  { title: 'Align right edges', axis: 'x', at: 1 },
  { title: 'Align top edges', axis: 'y', at: 0 },
  { title: 'Align vertical centres', axis: 'y', at: 0.5 },
  { title: 'Align bottom edges', axis: 'y', at: 1 },
];

export const nudges = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };

const regionCommands = inMenu<AtlasCommand>('Atlas', 2, [
  { id: 'add', title: 'Add a region', keys: 'N', run: addRegionInView },
  {
    id: 'all',
    title: 'Select all regions',
    keys: 'Mod+A',
    run: (document) => document.select(regionsOnPage(document).map(({ id }) => id)),
  },
  {
    id: 'rename',
    title: 'Rename regions…',
    keys: 'F2',
    when: withSelected(1),
    run: async (document) => (await import('./RenameDialog')).renameSelected(document),
  },
  { id: 'duplicate', title: 'Duplicate regions', keys: 'Mod+D', when: withSelected(1), run: duplicateSelected },
  { id: 'shrink', title: 'Shrink regions to their content', keys: 'T', when: withSelected(1), run: shrinkSelected },
  { id: 'delete', title: 'Delete regions', keys: ['Delete', 'Backspace'], when: withSelected(1), run: deleteSelected },
]);

const arrangeCommands: AtlasCommand[] = [
  ...alignments.map(({ title, axis, at }): AtlasCommand => ({
    id: `align-${axis}-${at}`,
    title,
    when: withSelected(2),
    run: (document) => document.change((atlas) => align(atlas, document.state.selection, axis, at)),
  })),
  ...(['x', 'y'] as const).map((axis): AtlasCommand => ({
    id: `distribute-${axis}`,
    title: `Distribute ${axis === 'x' ? 'horizontally' : 'vertically'}`,
    when: withSelected(3),
    run: (document) => document.change((atlas) => distribute(atlas, document.state.selection, axis)),
  })),
  ...Object.entries(nudges).map(([direction, by]): AtlasCommand => ({
    id: `nudge-${direction}`,
    title: `Nudge ${direction.toLowerCase()} (Shift: by 10; Alt: resize)`,
    keys: `Arrow${direction}`,
    keysHandledElsewhere: true,
    when: withSelected(1),
    run: (document) => nudge(document, by),
  })),
];

const pageActions = (): Promise<typeof import('./page-actions')> => import('./page-actions');

const atlasCommands: AtlasCommand[] = [
  ...inMenu<AtlasCommand>('Atlas', 1, [
    {
      id: 'slice',
      title: 'Slice…',
      keys: 'S',
      run: (document) => document.set({ isSlicing: !document.state.isSlicing }),
    },
  ]),
  // Before the regions' own Delete: choosing an animation selects its frames too.
  {
    id: 'delete-animation',
    title: 'Delete the animation',
    keys: ['Delete', 'Backspace'],
    when: ({ animation }) =>
      Boolean(animation && document.activeElement?.closest('.atlas-animations, .atlas-timeline')),
    run: deleteAnimation,
  },
  ...regionCommands,
  ...arrangeCommands,
  ...inMenu<AtlasCommand>('Atlas', 3, [
    {
      id: 'animate',
      title: 'New animation from the selection',
      keys: 'A',
      when: withSelected(1),
      run: animateSelected,
    },
    { id: 'animate-names', title: 'Animations from numbered names', when: withRegions, run: animateNumberedNames },
    { id: 'animate-rows', title: 'Animations from rows', when: withRegions, run: animateRows },
  ]),
  ...inMenu<AtlasCommand>('Atlas', 4, [
    { id: 'add-page', title: 'Add a page…', run: async (document) => (await pageActions()).addPage(document) },
    {
      id: 'replace-page',
      title: 'Use another image for this page…',
      run: async (document) => (await pageActions()).replacePageImage(document),
    },
    {
      id: 'remove-page',
      title: 'Remove this page',
      when: ({ value }) => value.pages.length > 1,
      run: async (document) => (await pageActions()).removeShownPage(document),
    },
  ]),
  ...inMenu<AtlasCommand>('Atlas', 5, [
    {
      id: 'export',
      title: 'Export atlas…',
      keys: 'Mod+E',
      run: async (document) => (await import('./ExportDialog')).exportAs(document),
    },
    {
      id: 'export-again',
      title: 'Export atlas again',
      keys: 'E',
      run: async (document) => (await import('./ExportDialog')).exportAgain(document),
    },
  ]),
  ...inMenu<AtlasCommand>('View', 5, [
    { id: 'zoom-in', title: 'Zoom in', keys: ['+', '='], run: (document) => zoomBy(document, 1) },
    { id: 'zoom-out', title: 'Zoom out', keys: '-', run: (document) => zoomBy(document, -1) },
    { id: 'zoom-fit', title: 'Fit the page', keys: '0', run: (document) => document.set({ view: undefined }) },
    { id: 'zoom-actual', title: 'Actual pixels', keys: '1', run: (document) => zoomTo(document, 1) },
    { id: 'zoom-selection', title: 'Zoom to the selection', keys: 'F', when: withSelected(1), run: zoomToSelection },
  ]),
  ...Object.entries(tools).flatMap(([tool, { title, keys }]): AtlasCommand[] =>
    keys
      ? [
          {
            id: `tool-${tool}`,
            title: `Tool: ${title}`,
            keys,
            run: (document) => document.set({ tool: tool as keyof typeof tools }),
          },
        ]
      : [],
  ),
];

export const commands = atlasCommands.map((command): Command => ({
  ...command,
  id: `atlas-${command.id}`,
  when: () => activeAtlas() !== undefined && (command.when?.(activeAtlas()!) ?? true),
  run: () => command.run(activeAtlas()!),
}));
