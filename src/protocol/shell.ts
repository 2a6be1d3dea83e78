import { z } from 'zod';
import { pathSchema } from './files';
import { returning } from './method';

const pickSchema = z.object({
  mode: z.enum(['file', 'folder', 'save']),
  title: z.string(),
  /** The folder to start in or, for `save`, the suggested file. */
  start: pathSchema,
  /** With their dots. */
  extensions: z.array(z.string()).optional(),
});

const menuItemSchema = z.object({ id: z.string(), title: z.string(), keys: z.string().optional(), group: z.number() });
const menusSchema = z.array(z.object({ title: z.string(), items: z.array(menuItemSchema) }));

export type PickRequest = z.infer<typeof pickSchema>;
export type Menus = z.infer<typeof menusSchema>;

/** What only the desktop app offers. In a browser the window draws its own menus and picker. */
export const shellMethods = {
  pick: returning<string | null>()(pickSchema),
  setMenus: returning()(menusSchema),
  addRecent: returning()(pathSchema),
  closeWindow: returning()(z.undefined()),
  windowReady: returning()(z.undefined()),
};

export interface ShellEvents {
  runCommand(id: string): void;
  openPath(path: string): void;
  /** The window held a close back for unsaved work, and should now ask about it. */
  closeRequested(): void;
}
