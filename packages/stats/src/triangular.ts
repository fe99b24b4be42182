// A verdict factors hundreds of small symmetric matrices, so these work in place, on lower triangles laid row after row.

export function triangleOf<Item>(items: readonly Item[], of: (row: Item, column: Item) => number): Float64Array {
  const triangle = new Float64Array((items.length * (items.length + 1)) / 2);
  for (let row = 0, at = 0; row < items.length; row++)
    for (let column = 0; column <= row; column++) triangle[at++] = of(items[row] as Item, items[column] as Item);
  return triangle;
}

/** Leaves base + scale × added in `result`. */
export function addScaled(base: Float64Array, added: Float64Array, scale: number, result: Float64Array): void {
  for (let at = 0; at < base.length; at++) result[at] = (base[at] as number) + scale * (added[at] as number);
}

/** Leaves L, where the matrix is L·Lᵀ. It gives the log of the matrix's determinant. */
export function choleskyInPlace(matrix: Float64Array, size: number): number {
  let logDeterminant = 0;
  for (let row = 0, own = 0; row < size; own += ++row) {
    for (let column = 0, other = 0; column <= row; other += ++column) {
      let left = matrix[own + column] as number;
      for (let k = 0; k < column; k++) left -= (matrix[own + k] as number) * (matrix[other + k] as number);
      if (column === row) logDeterminant += Math.log(left);
      matrix[own + column] = column < row ? left / (matrix[other + column] as number) : Math.sqrt(left);
    }
  }
  return logDeterminant;
}

/** Replaces `vector` with the x for which L·x equals it. */
export function solveLowerInPlace(lower: Float64Array, vector: Float64Array): void {
  for (let row = 0, own = 0; row < vector.length; own += ++row) {
    let left = vector[row] as number;
    for (let k = 0; k < row; k++) left -= (lower[own + k] as number) * (vector[k] as number);
    vector[row] = left / (lower[own + row] as number);
  }
}
