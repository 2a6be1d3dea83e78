import { dirname } from 'pathe';
import { removePage } from '../../core/atlas/edits';
import type { Page } from '../../core/atlas/model';
import { hostFiles } from '../host/files';
import { showPage } from './actions';
import type { AtlasDocument } from './document';
import { pickImage } from './open';

async function pickPage(document: AtlasDocument, title: string): Promise<Page | undefined> {
  const image = await pickImage(title, dirname(document.page.image));
  return image ? { image, ...(await hostFiles.imageSize(image)) } : undefined;
}

export async function addPage(document: AtlasDocument): Promise<void> {
  const page = await pickPage(document, 'Add a page');
  if (!page) return;
  document.change((atlas) => ({ ...atlas, pages: [...atlas.pages, page] }));
  showPage(document, document.value.pages.length - 1);
}

export async function replacePageImage(document: AtlasDocument): Promise<void> {
  const picked = await pickPage(document, 'Use another image for this page');
  const { page } = document.state;
  if (picked)
    document.change((atlas) => ({ ...atlas, pages: atlas.pages.with(page, { ...atlas.pages[page], ...picked }) }));
}

export function removeShownPage(document: AtlasDocument): void {
  const { page } = document.state;
  showPage(document, 0);
  document.change((atlas) => removePage(atlas, page));
}
