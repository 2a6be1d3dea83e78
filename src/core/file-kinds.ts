export type FileKind = 'project' | 'shader' | 'code' | 'image' | 'data';

export const PROJECT_SUFFIX = '.fragsheet.json';

/** `code` may hold a shader or a C atlas table; `data` an atlas or a Shadertoy export. Their content decides. */
export const extensionsByKind: Record<FileKind, readonly string[]> = {
  project: [PROJECT_SUFFIX],
  shader: ['.frag', '.glsl', '.fs', '.fsh', '.fp', '.vert', '.vs', '.vsh', '.vp', '.shader'],
  code: ['.java', '.kt', '.c', '.h', '.cc', '.cpp', '.hpp'],
  image: ['.png', '.jpg', '.jpeg', '.webp'],
  data: ['.json', '.atlas', '.atlas.txt', '.xml', '.plist', '.tres', '.tscn'],
};

const kinds = Object.keys(extensionsByKind) as FileKind[];

export function fileKind(path: string): FileKind | undefined {
  const lowerCase = path.toLowerCase();
  return kinds.find((kind) => extensionsByKind[kind].some((extension) => lowerCase.endsWith(extension)));
}

/** `ui.fragsheet.json` and `ui.png` both give `ui`; folders stay. */
export function withoutExtension(path: string): string {
  return path.replace(/(?<=[^/])(\.fragsheet\.json|\.atlas\.txt|\.[^./]+)$/i, '');
}
