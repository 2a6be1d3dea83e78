import type { Program, Span } from '../syntax/program';

/** Edits a program's tokens and prints them on the lines that they came from. */
export class Rewriter {
  changed = false;
  private readonly program: Program;
  private readonly words: string[];
  private readonly before: string[];
  private readonly after: string[];

  constructor(program: Program) {
    this.program = program;
    this.words = program.tokens.map(({ text }) => text);
    this.before = this.words.map(() => '');
    this.after = [...this.before];
  }

  replace(at: number, word: string): void {
    this.words[at] = word;
    this.changed = true;
  }

  /** Goes around whatever was put around the span earlier. */
  wrap({ first, last }: Span, opening: string, closing: string): void {
    this.before[first] = opening + this.before[first];
    this.after[last] += closing;
    this.changed = true;
  }

  /** `prologue` goes in front of the first token, which follows `#version` and every `#extension`. */
  print(original: string, prologue: string): string {
    const { tokens, directives } = this.program;
    let output = '';
    let printedTo = 0;
    let nextDirective = 0;
    const advanceTo = (offset: number): void => {
      for (; printedTo < offset; printedTo++) if (original[printedTo] === '\n') output += '\n';
    };
    const printDirectivesBefore = (offset: number): void => {
      while (nextDirective < directives.length && directives[nextDirective].start < offset) {
        const { name, start, operands } = directives[nextDirective++];
        advanceTo(start);
        output += [`#${name}`, ...operands.map(({ text }) => text)].join(' ');
      }
    };
    for (const [index, { start }] of tokens.entries()) {
      printDirectivesBefore(start);
      advanceTo(start);
      output += `${index === 0 ? prologue : ''}${this.before[index]}${this.words[index]}${this.after[index]} `;
    }
    printDirectivesBefore(Infinity);
    advanceTo(original.length);
    return output;
  }
}
