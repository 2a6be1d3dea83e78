/** Returns a function that gives each wanted name as it is if it is free, else with the next free number. */
export function namer(taken: Iterable<{ name: string }>): (wanted: string) => string {
  const used = new Set(Array.from(taken, ({ name }) => name));
  const nextNumbers = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    if (used.has(name)) {
      const [, stem, digits, extension = ''] = /^(.*?)(\d{0,9})(\.[a-z]+)?$/is.exec(wanted)!;
      const prefix = digits ? stem : `${stem}_`;
      let number = nextNumbers.get(wanted) ?? Number(digits || 1);
      while (used.has(name)) name = `${prefix}${String(++number).padStart(digits.length, '0')}${extension}`;
      nextNumbers.set(wanted, number);
    }
    used.add(name);
    return name;
  };
}

export interface RenamePattern {
  /** `#` is the number, `###` the number in three digits, and `*` the old name. */
  pattern: string;
  start: number;
  /** Text to replace within the old name first. */
  find: string;
  replace: string;
}

export function renamed(oldName: string, index: number, { pattern, start, find, replace }: RenamePattern): string {
  const name = find ? oldName.split(find).join(replace) : oldName;
  return pattern.replace(/#+|\*/g, (mark) => (mark === '*' ? name : String(start + index).padStart(mark.length, '0')));
}
