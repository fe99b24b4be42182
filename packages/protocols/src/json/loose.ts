// Content is the provider's to judge, and vendors add to it freely. These look into it and never fail.

export type Loose = Readonly<Record<string, unknown>>;

const EMPTY: Loose = Object.freeze({});
const NONE: readonly unknown[] = Object.freeze([]);

export function fieldsOf(value: unknown): Loose {
  return typeof value === "object" && value !== null ? (value as Loose) : EMPTY;
}

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NONE;
}

/** A short name, such as a tier's or a model's. */
export function nameOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value.slice(0, 512) : undefined;
}

export function limitOf(value: unknown): number | undefined {
  const limit = typeof value === "string" ? Number(value) : value;
  return typeof limit === "number" && limit >= 1 && limit < 1e9 ? Math.ceil(limit) : undefined;
}
