/** The sizes in the ten-row table of samples/reference.h. */
export const referenceBoxes = '458x402 128x128 16x16 256x256 300x400 32x32 64x64 8x8 512x512 50x60'
  .split(' ')
  .map((name) => ({ name, width: Number(name.split('x')[0]), height: Number(name.split('x')[1]) }));
