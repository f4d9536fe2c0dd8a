import { spotsOf } from './pins.ts';

// The deck seen from above, in inches from the head pin. Speeds are inches a tick, and the ball comes in at about 1.
const INCHES_PER_LINE = 3;
const INCHES_PER_ROW = 10.4;
const BALL_REACH = 6.6;

// These are fitted to real bowlers' rates, not measured: see docs/lane.md. A tumbling pin sweeps more than its width.
const PIN_REACH = 6.7;
const PIN_RECOIL = 0.57;
const BOUNCE = 1.8;
const SCATTER_RADIANS = 0.43;
const SIDE_WALL = 22.4;
const WALL_BOUNCE = 0.87;
const DECK_END = 40;
const FRICTION = 0.026;
const AT_REST = 0.1;

/** `reach` is how near its centre comes to a pin's before they touch; `recoil` is how far a blow turns it aside. */
type Body = { x: number; y: number; dx: number; dy: number; reach: number; recoil: number };

/** A ball that crosses the head pin's row at `line`, moving `slope` to the right for each step ahead. */
type Entry = { line: number; slope: number; recoil: number };

/** The pins that a ball, and the pins that it sends flying, leave standing. `random` gives a number from -1 to 1. */
export function pinsLeft(standing: number[], { line, slope, recoil }: Entry, random: () => number): number[] {
  const upright = new Set(
    spotsOf(standing).map((spot) => ({ pin: spot.pin, x: spot.line * INCHES_PER_LINE, y: spot.row * INCHES_PER_ROW })),
  );
  const x = line * INCHES_PER_LINE - slope * BALL_REACH;
  const ball: Body = { x, y: -BALL_REACH, dx: slope, dy: 1, reach: BALL_REACH, recoil };
  const moving = new Set([ball]);
  while (moving.size > 0) {
    for (const body of moving) {
      body.x += body.dx;
      body.y += body.dy;
      if (body !== ball) slide(body);
      for (const spot of upright) {
        if ((spot.x - body.x) ** 2 + (spot.y - body.y) ** 2 > body.reach ** 2) continue;
        upright.delete(spot);
        moving.add(knock(body, spot, random()));
      }
      if (isSpent(body)) moving.delete(body);
    }
  }
  return [...upright].map(({ pin }) => pin);
}

/** A fallen pin slows down, and comes back off the side walls. */
function slide(pin: Body): void {
  if (Math.abs(pin.x) > SIDE_WALL && pin.x * pin.dx > 0) pin.dx *= -WALL_BOUNCE;
  pin.dx *= 1 - FRICTION;
  pin.dy *= 1 - FRICTION;
}

/** Sends a pin away from the body that hit it, never quite true, and turns that body aside. */
function knock(body: Body, { x, y }: { x: number; y: number }, random: number): Body {
  const angle = Math.atan2(x - body.x, y - body.y) + random * SCATTER_RADIANS;
  const blow = body.dx * Math.sin(angle) + body.dy * Math.cos(angle);
  const dx = blow * Math.sin(angle);
  const dy = blow * Math.cos(angle);
  body.dx -= dx * body.recoil;
  body.dy -= dy * body.recoil;
  const kick = BOUNCE - body.recoil;
  return { x, y, dx: dx * kick, dy: dy * kick, reach: PIN_REACH, recoil: PIN_RECOIL };
}

function isSpent({ x, y, dx, dy }: Body): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) > DECK_END || dx ** 2 + dy ** 2 < AT_REST ** 2;
}
