import type { Command } from 'commander';

export function addBakeCommand(_program: Command): void {}
