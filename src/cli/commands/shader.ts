import type { Command } from 'commander';

export function addShaderCommands(_program: Command): void {}
