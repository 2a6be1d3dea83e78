import { z } from 'zod';

/** Marks a field as a path: loading makes it absolute and saving makes it relative. */
export const filePath = z.string().min(1);
