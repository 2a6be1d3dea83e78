import { readFileSync } from 'node:fs';
import license, { type Dependency } from 'rollup-plugin-license';
import type { Plugin } from 'vite';

const inPackage = (file: string): string => readFileSync(`node_modules/${file}`, 'utf8');

/** For others' work that a package carries and that its own licence file does not cover. */
const FURTHER_NOTICES: Record<string, () => string> = {
  '@jsquash/webp': () => inPackage('@jsquash/webp/codec/LICENSE.codec.md'),
  'monaco-editor': () =>
    `Its icon font is Codicons, by Microsoft Corporation, under CC BY 4.0: https://github.com/microsoft/vscode-codicons

${inPackage('monaco-editor/ThirdPartyNotices.txt')}`,
};

function notice(dependency: Dependency): string {
  const { name, version, author, homepage, repository, licenseText, noticeText } = dependency;
  const source = (typeof repository === 'string' ? repository : repository?.url) ?? homepage;
  const parts = [
    `${name} ${version} (${dependency.license})`,
    source && `Source: ${source}`,
    licenseText ?? (author && `By ${author.name}. The package holds no licence file.`),
    noticeText,
    FURTHER_NOTICES[name ?? '']?.(),
  ];
  return parts.flatMap((part) => (part ? [part.trim()] : [])).join('\n\n');
}

/**
 * Writes the licences of everything bundled into one build. Vite's own option misses workers, which are bundled
 * apart: give each of them a `collect()`.
 */
export function thirdPartyNotices(): { collect: () => Plugin; plugins: Plugin[] } {
  const notices = new Set<string>();
  const collect = (): Plugin =>
    license({ thirdParty: (dependencies) => dependencies.forEach((each) => notices.add(notice(each))) }) as Plugin;
  const write: Plugin = {
    name: 'third-party-notices',
    generateBundle() {
      const source = ['This folder bundles the following libraries.', ...[...notices].sort()].join(
        `\n\n${'='.repeat(80)}\n\n`,
      );
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source: `${source}\n` });
    },
  };
  return { collect, plugins: [collect(), write] };
}
