import { z } from 'zod';
import { filePath } from '../project/file-path';

export const packSettingsSchema = z.strictObject({ inputs: z.array(filePath), output: filePath });
