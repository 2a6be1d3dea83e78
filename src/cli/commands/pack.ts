import type { Command } from 'commander';

export function addPackCommand(_program: Command): void {}
