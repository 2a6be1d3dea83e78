export interface Row {
  /** What was measured, with its input. */
  name: string;
  unit: string;
  ours: number;
  /** The peer or the floor, measured in the same run. */
  other?: { name: string; value: number };
  /** A bound on ours / other, or on ours alone when there is no other. */
  atMost?: number;
}

const short = (value: number) => (Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3));

/** Prints one result. A missed target fails the run. */
export function report({ name, unit, ours, other, atMost }: Row) {
  const judged = other ? ours / other.value : ours;
  const parts = [`${short(ours)} ${unit}`];
  if (other) {
    const times = judged < 0.67 ? ` (${(1 / judged).toFixed(1)}x less)` : '';
    parts.push(`${other.name} ${short(other.value)} ${unit}`, `ratio ${judged.toFixed(2)}${times}`);
  }
  if (atMost !== undefined) {
    parts.push(`${judged <= atMost ? 'meets' : 'MISSES'} ${short(atMost)}`);
    if (!(judged <= atMost)) process.exitCode = 1;
  }
  console.log(`${name}: ${parts.join(' | ')}`);
}

export function median(values: readonly number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
