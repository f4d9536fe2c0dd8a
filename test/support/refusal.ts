import { expect } from 'vitest';

/** For `toThrow`: a refusal with this code, and with these values among its own. */
export const refusal = (code, values) =>
  expect.objectContaining({ code, ...(values && { values: expect.objectContaining(values) }) });
