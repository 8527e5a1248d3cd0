/** `r1c1` to `r9c9`, as solvers write in every language. */
export function cellName(cell: number): string {
  return `r${rowOf(cell)}c${columnOf(cell)}`;
}

export function rowOf(cell: number): number {
  return Math.floor(cell / 9) + 1;
}

export function columnOf(cell: number): number {
  return (cell % 9) + 1;
}

/** English and Chinese both group digits in threes. */
export function number(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
