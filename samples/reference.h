/* The regions of reference.png, 1024x1024. */
struct AtlasTable {
  int x, y, width, height;
};

static const struct AtlasTable reference[] = {
  /* island */
  { 513, 1, 458, 402 },
  /* fox */
  { 301, 513, 128, 128 },
  /* sparkle */
  { 1003, 61, 16, 16 },
  /* sun */
  { 513, 403, 256, 256 },
  /* balloon */
  { 1, 513, 300, 400 },
  /* coin */
  { 971, 61, 32, 32 },
  /* bird */
  { 1, 913, 64, 64 },
  /* mote */
  { 1003, 77, 8, 8 },
  /* cloud */
  { 1, 1, 512, 512 },
  /* potion */
  { 971, 1, 50, 60 },
};
