// A verdict factors hundreds of small matrices, so these work in place, on rows laid end to end.

/** Leaves L, where the matrix is L·Lᵀ, in its lower triangle. It gives the log of the matrix's determinant. */
export function choleskyInPlace(matrix: Float64Array, size: number): number {
  let logDeterminant = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let left = matrix[row * size + column] as number;
      for (let k = 0; k < column; k++)
        left -= (matrix[row * size + k] as number) * (matrix[column * size + k] as number);
      if (column === row) logDeterminant += Math.log(left);
      matrix[row * size + column] = column < row ? left / (matrix[column * size + column] as number) : Math.sqrt(left);
    }
  }
  return logDeterminant;
}

/** Replaces `vector` with the x for which L·x equals it. */
export function solveLowerInPlace(lower: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  for (let row = 0; row < size; row++) {
    let left = vector[row] as number;
    for (let k = 0; k < row; k++) left -= (lower[row * size + k] as number) * (vector[k] as number);
    vector[row] = left / (lower[row * size + row] as number);
  }
}
