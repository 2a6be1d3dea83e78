import type { Sampling } from '../../glsl/dialects/dialect';
import type { Asset } from '../single-pass';
import { code } from '../text';
import type { Bindings } from './members';

/** A call that sets up the bound texture. `size` is its width and height, as Java. */
export function samplingCall({ filter, wrap }: Sampling, size: string, { constants }: Bindings): string {
  const filtering = { nearest: 'NEAREST', linear: 'LINEAR', mipmap: 'LINEAR_MIPMAP_LINEAR' }[filter];
  const wrapping = { clamp: 'CLAMP_TO_EDGE', repeat: 'REPEAT', mirror: 'MIRRORED_REPEAT' }[wrap];
  return `setSampling(${constants}.GL_${filtering}, ${constants}.GL_${wrapping}, ${size});`;
}

export function samplingMethod({ gl, constants }: Bindings): string {
  const set = (name: string, value: string): string =>
    `${gl}.glTexParameteri(${constants}.GL_TEXTURE_2D, ${constants}.GL_TEXTURE_${name}, ${value});`;
  return code`
private static Boolean repeatsAnySize;

/** OpenGL ES 2 promises repeat and mipmaps only for sides that are powers of two; without them this clamps. */
private static void setSampling(int filter, int wrap, int w, int h) {
    if (repeatsAnySize == null) {
        String extensions = ${gl}.glGetString(${constants}.GL_EXTENSIONS);
        repeatsAnySize = extensions == null || extensions.contains("OES_texture_npot") || extensions.contains("non_power_of_two");
    }
    boolean free = repeatsAnySize || ((w & (w - 1)) == 0 && (h & (h - 1)) == 0);
    boolean mipmaps = free && filter == ${constants}.GL_LINEAR_MIPMAP_LINEAR;
    int plain = filter == ${constants}.GL_NEAREST ? filter : ${constants}.GL_LINEAR;
    ${set('MIN_FILTER', 'mipmaps ? filter : plain')}
    ${set('MAG_FILTER', 'plain')}
    ${['WRAP_S', 'WRAP_T'].map((axis) => set(axis, `free ? wrap : ${constants}.GL_CLAMP_TO_EDGE`))}
    if (mipmaps) ${gl}.glGenerateMipmap(${constants}.GL_TEXTURE_2D);
}`;
}

export function assetSize({ file: { content } }: Asset): string {
  const { width, height } = content as { width: number; height: number };
  return `${width}, ${height}`;
}

export const BITMAP_IMPORTS = [
  'android.content.res.AssetManager',
  'android.graphics.Bitmap',
  'android.graphics.BitmapFactory',
  'android.opengl.GLES20',
  'android.opengl.GLUtils',
  'java.io.IOException',
  'java.io.InputStream',
  'java.util.HashMap',
];

/** Android's way from a file in `assets/` into the bound texture. */
export const UPLOAD_METHOD = code`
private static void upload(AssetManager assets, String file) {
    BitmapFactory.Options options = new BitmapFactory.Options();
    options.inPremultiplied = false;
    try (InputStream stream = assets.open(file)) {
        Bitmap bitmap = BitmapFactory.decodeStream(stream, null, options);
        GLUtils.texImage2D(GLES20.GL_TEXTURE_2D, 0, bitmap, 0);
        bitmap.recycle();
    } catch (IOException error) {
        throw new IllegalStateException("Cannot read " + file + " from the app's assets", error);
    }
}`;

/** `handle` is the linked program, as Java. Clear `locations` after each link. */
export function locationMethod(handle: string): string {
  return code`
private final HashMap<String, Integer> locations = new HashMap<String, Integer>();

private int location(String name) {
    if (!locations.containsKey(name)) locations.put(name, GLES20.glGetUniformLocation(${handle}, name));
    return locations.get(name);
}`;
}
