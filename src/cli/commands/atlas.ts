import type { Command } from 'commander';

export function addAtlasCommands(_program: Command): void {}
