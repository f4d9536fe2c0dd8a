import type { Frame } from '../games/bowling/score.ts';
import type { Aim, Seen } from '../games/bowling/throw.ts';
import type { Token, Widget } from '../games/engines/token.ts';
import type { Wheel } from '../games/roulette/wheel.ts';
import type { SheetPage } from './sheet-page.ts';

/** One player's stake on one spot. */
export type Chip = { spot: string; token: Token; cents: number };

/** Whose chips are whose. */
export type Key = { name: string; token: Token }[];

/** `tag` is what the sheet calls them, for a name that the font lacks. */
type CardBowler = { name: string; tag: string; score: number; frames: Frame[] };

/** For a picture with words in it. */
type Worded = { locale: string };

/** What to draw, as plain data that can be sent to another thread. */
export type Picture =
  | { kind: 'scorecard'; bowlers: CardBowler[] }
  | (Worded & { kind: 'felt'; wheel: Wheel; chips: Chip[]; key: Key; pocket?: string })
  /** `earlier` has the totals before those `dice`, newest first. */
  | (Worded & { kind: 'layout'; point?: number; dice?: [number, number]; earlier: number[]; chips: Chip[]; key: Key })
  | { kind: 'spin'; wheel: Wheel }
  | { kind: 'throw' }
  | SheetPage
  /** Pins are numbered 1 to 10. `ball` is the one that felled `fallen`, and `next` the one being aimed. */
  | {
      kind: 'deck';
      standing: number[];
      fallen: number[];
      ball?: Seen & { token: Token };
      next?: { token: Token; aim: Aim };
    }
  /** Its words come ready. `standIn` is for a name that the font lacks, and a `hue` numbers a game's colour. */
  | {
      kind: 'profile';
      name: string;
      standIn: string;
      token: Token;
      streak?: string;
      count: string;
      titles: string[];
      tiles: { title: string; hue: number; figures: [label: string, figure: string][] }[];
      medals: { mark: string; hue: number; isEarned: boolean }[];
    }
  | { kind: 'styles'; styles: { token: Token; isUnlocked: boolean }[] }
  | { kind: 'widget'; widget: Widget }
  | { kind: 'bounce'; widget: Widget }
  /** Oldest first. */
  | (Worded & { kind: 'chart'; balancesCents: number[] });

export type PictureOf<Kind extends Picture['kind']> = Extract<Picture, { kind: Kind }>;

const MOVING: Picture['kind'][] = ['bounce', 'spin', 'throw'];

export const fileNameOf = ({ kind }: Picture): string => `${kind}.${MOVING.includes(kind) ? 'gif' : 'png'}`;
