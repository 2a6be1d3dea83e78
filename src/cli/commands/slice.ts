import type { Command } from 'commander';

export function addSliceCommand(_program: Command): void {}
