import type { Point, Rect } from '../../src/core/geometry';
import { expect, type Studio } from './studio';

/** The atlas canvas, driven in its page's pixels. */
export class AtlasEditor {
  readonly studio: Studio;

  constructor(studio: Studio) {
    this.studio = studio;
  }

  get page() {
    return this.studio.page;
  }

  get rows() {
    return this.page.getByRole('listbox', { name: 'Regions' }).getByRole('option');
  }

  field(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async type(name: string, text: string | number) {
    await this.field(name).fill(String(text));
    await this.field(name).press('Enter');
  }

  /** Where a point of the page is in the window, once the image is there and has been painted. */
  async onScreen([x, y]: number[]): Promise<Point> {
    const canvas = this.page.locator('[aria-busy=false] > [data-testid=atlas]');
    return canvas.evaluate(
      async (element: HTMLElement, point) => {
        await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
        const [left, top, zoom] = element.dataset.view!.split(' ').map(Number);
        const box = element.getBoundingClientRect();
        return { x: box.x + left + point.x * zoom, y: box.y + top + point.y * zoom };
      },
      { x, y },
    );
  }

  async moveTo(point: number[], steps = 1) {
    const { x, y } = await this.onScreen(point);
    await this.page.mouse.move(x, y, { steps });
  }

  async click(point: number[]) {
    const { x, y } = await this.onScreen(point);
    await this.page.mouse.click(x, y);
  }

  async drag(from: number[], to: number[], beforeRelease?: () => Promise<void>) {
    await this.moveTo(from);
    await this.page.mouse.down();
    await this.moveTo(to, 3);
    await beforeRelease?.();
    await this.page.mouse.up();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async expectSelected({ x, y, width, height }: Rect) {
    for (const [name, value] of Object.entries({ X: x, Y: y, Width: width, Height: height })) {
      await expect(this.field(name)).toHaveValue(String(value));
    }
  }

  async expectCount(count: number) {
    await expect(this.button(`Regions (${count.toLocaleString('en')})`)).toBeVisible();
  }

  async save(name: string) {
    await this.studio.save();
    return JSON.parse(await this.studio.written(name));
  }
}
