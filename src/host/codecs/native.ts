import { createRequire } from 'node:module';

// Required, not imported: an import first scans the package's long loader for its exports, on every start.
export const native: typeof import('@napi-rs/image') = createRequire(import.meta.url)('@napi-rs/image');
