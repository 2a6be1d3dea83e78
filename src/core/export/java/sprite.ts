import { code } from '../text';

export const SPRITE_UNIFORMS = [
  ['u_spriteSize', 'vec2', 'spriteSize'],
  ['fs_spriteOrigin', 'vec2', 'spriteOrigin'],
  ['fs_spriteAxes', 'vec4', 'spriteAxes'],
  ['fs_spriteContent', 'vec4', 'spriteContent'],
  ['fs_spriteX', 'vec3', 'spriteX'],
  ['fs_spriteY', 'vec3', 'spriteY'],
].map(([name, type, field]) => ({ name, type, count: 1, field }));

/** The Java twin of `spriteFrame`, with the map from a page's UVs back to sprite coordinates. */
export const SPRITE_MEMBERS = code`
${SPRITE_UNIFORMS.map(({ type, field }) => `private final float[] ${field} = new float[${type.at(-1)}];`)}

/**
 * Describes the frame that is drawn next, in pixels.
 *
 * @param x with y, the top left of the frame's rectangle on its page
 * @param w with h, its size when upright and trimmed
 * @param turn degrees clockwise by which it is stored: 0, 90 or 270
 * @param left with top, how much was trimmed away there
 */
public void setSprite(float pageWidth, float pageHeight, float x, float y, float w, float h, int turn,
        float left, float top, float fullWidth, float fullHeight) {
    float cos = turn == 0 ? 1 : 0, sin = turn == 90 ? 1 : turn == 270 ? -1 : 0;
    float startX = turn == 90 ? x + h : x, startY = turn == 270 ? y + w : y;
    fill(spriteSize, fullWidth, fullHeight);
    fill(spriteOrigin, startX / pageWidth, startY / pageHeight);
    fill(spriteAxes, cos / pageWidth, sin / pageHeight, -sin / pageWidth, cos / pageHeight);
    fill(spriteContent, left, top, w, h);
    fill(spriteX, cos * pageWidth / fullWidth, sin * pageHeight / fullWidth, (left - cos * startX - sin * startY) / fullWidth);
    fill(spriteY, -sin * pageWidth / fullHeight, cos * pageHeight / fullHeight, (top + sin * startX - cos * startY) / fullHeight);
    width = fullWidth;
    height = fullHeight;
}

/** The page's u (axis 0) or v (axis 1) at a point of the untrimmed sprite, 0 to 1 from its top left. */
public float spriteUv(int axis, float x, float y) {
    return spriteOrigin[axis] + (x * spriteSize[0] - spriteContent[0]) * spriteAxes[axis]
        + (y * spriteSize[1] - spriteContent[1]) * spriteAxes[axis + 2];
}

private static void fill(float[] target, float... values) {
    System.arraycopy(values, 0, target, 0, values.length);
}`;
