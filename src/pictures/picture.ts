import type { Token, Widget } from '../games/engines/token.ts';
import type { Wheel } from '../games/roulette/wheel.ts';

/** One player's stake on one spot. */
export type Chip = { spot: string; token: Token; cents: number };

/** A frame that has been begun. A mark is 'X', '/', 'F' or a digit, and `splits` says which marks left a split. */
export type CardFrame = { marks: string[]; splits: boolean[]; total?: number };
export type CardBowler = { name: string; score: number; frames: CardFrame[] };

/** What to draw, as plain data that can be sent to another thread. */
export type Picture =
  | { kind: 'scorecard'; bowlers: CardBowler[] }
  /** Pins are numbered 1 to 10, and `ballAt` runs from -1 (the left gutter) to 1 (the right). */
  | { kind: 'deck'; standing: number[]; token: Token; ballAt?: number }
  | { kind: 'felt'; wheel: Wheel; chips: Chip[]; pocket?: string }
  | { kind: 'layout'; point?: number; dice?: [number, number]; chips: Chip[] }
  | { kind: 'widget'; widget: Widget }
  | { kind: 'bounce'; widget: Widget }
  /** Oldest first. */
  | { kind: 'chart'; balancesCents: number[] };

export type PictureOf<Kind extends Picture['kind']> = Extract<Picture, { kind: Kind }>;

export const fileNameOf = ({ kind }: Picture): string => `${kind}.${kind === 'bounce' ? 'gif' : 'png'}`;
