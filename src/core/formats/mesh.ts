import type { Mesh } from '../atlas/model';
import type { Value } from './value';

/** From flat lists: x and y of each vertex, and three indices a triangle. */
export function meshFrom(where: Value, coordinates: number[], triangles: number[]): Mesh {
  const vertices = Array.from({ length: coordinates.length >> 1 }, (_, index) => ({
    x: coordinates[2 * index],
    y: coordinates[2 * index + 1],
  }));
  if (triangles.length % 3 !== 0 || !triangles.every((index) => index in vertices))
    where.fail('has triangles that do not match its vertices');
  return { vertices, triangles };
}
