import type { Version } from '../builtins/entry';
import { builtinTypes, vectorName } from '../builtins/types';

/** The nearest 16-bit float, ties to even. What would round above the largest one, 65,504, becomes infinite. */
export function toHalf(value: number): number {
  const size = Math.abs(Math.fround(value));
  if (size >= 65520) return value * Infinity;
  const unit = 2 ** (Math.max(Math.floor(Math.log2(size)), -14) - 10);
  const steps = size / unit;
  return Math.sign(value) * unit * (steps % 1 === 0.5 ? 2 * Math.round(steps / 2) : Math.round(steps));
}

const ROUND = 'fragsheet_half';
const OPERATIONS: Record<string, string> = { '+': 'add', '-': 'subtract', '*': 'multiply', '/': 'divide' };

// Neither body is an identity in real arithmetic, which a driver's optimiser would remove.
// Each leaves the rounded value in `y`, and lets NaN and infinity through.

function roundByBits(type: string, bits: string): string {
  return `highp ${bits} e = clamp(floatBitsToUint(x) & 0x7f800000u, 0x38800000u, 0x47800000u);
    highp ${type} y = roundEven(x * uintBitsToFloat(0x84000000u - e)) * uintBitsToFloat(e - 0x05000000u);`;
}

function roundByLogarithm(type: string): string {
  return `highp ${type} c = clamp(x, -65536.0, 65536.0);
    highp ${type} e = floor(log2(max(abs(c), 0.00007))) - 10.0, q = c * exp2(-e), n = floor(q + 0.5);
    n -= step(0.5, n - q) * mod(n, 2.0);
    highp ${type} y = x + (n * exp2(e) - c);`;
}

/** The GLSL functions that a rewritten shader calls. Each method returns a function's name and notes its need. */
export class HalfFunctions {
  /** In an order that defines each before it is used. */
  private readonly definitions = new Map<string, string>();
  private readonly version: Version;

  constructor(version: Version) {
    this.version = version;
  }

  /** All on one line. */
  get source(): string {
    return [...this.definitions].map((parts) => `${parts.join(' { ').replace(/\n\s*/g, ' ')} } `).join('');
  }

  round(type: string): string {
    const signature = `highp ${type} ${ROUND}(highp ${type} x)`;
    if (!this.definitions.has(signature)) this.definitions.set(signature, this.roundingBody(type));
    return ROUND;
  }

  /** For `x += y` and its kin. With `givesOld`, for `x++`. */
  update(operator: string, type: string, operandType: string, givesOld = false): string {
    const name = `fragsheet_${OPERATIONS[operator]}${givesOld ? 'After' : ''}`;
    const round = this.round(type);
    this.definitions.set(
      `highp ${type} ${name}(inout highp ${type} x, highp ${operandType} y)`,
      `highp ${type} old = ${round}(x); x = ${round}(old ${operator} y); return ${givesOld ? 'old' : 'x'};`,
    );
    return name;
  }

  private roundingBody(type: string): string {
    const { rows = 1, columns = 1 } = builtinTypes.get(type) ?? {};
    if (columns > 1) {
      const round = this.round(vectorName('float', rows));
      return `return ${type}(${Array.from({ length: columns }, (_, column) => `${round}(x[${column}])`).join(', ')});`;
    }
    const rounding = this.version === 300 ? roundByBits(type, vectorName('uint', rows)) : roundByLogarithm(type);
    return `${rounding} return y * max(step(65520.0, abs(y)) * 1e38, 1.0);`;
  }
}
