import { type NumberMarks, plainDigits } from '../../common/digits.ts';
import { refuse } from '../../common/refusal.ts';

/** An amount as typed: a sum, a share of the bankroll, or as much as fits. */
export type Amount = { cents: number } | { basisPoints: number } | 'all';

const MAX_CENTS = 100_000_000_000;
const MAX_LENGTH = 40;
const FORMS = [
  /^(?<whole>\d*)(?:\.(?<fraction>\d+))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?<fraction>\d+))?$/,
  // India groups by twos, as in "1,00,000".
  /^(?<whole>[1-9]\d?(?:,\d{2})+,\d{3})(?:\.(?<fraction>\d+))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,](?<fraction>\d{1,2}))?$/,
  // A longer tail after a comma is a slip, as in "1,0000", and must not be read as cents.
  /^(?<whole>\d+|[1-9]\d{0,2}(?:\.\d{3})+),(?<fraction>\d{1,2})$/,
];

const ENGLISH: NumberMarks = { decimalMark: '.', groupMark: ',' };

/** The number in one of the `FORMS`. A lone mark before three digits must be the language's own for thousands. */
function inEnglishMarks(
  number: string,
  hasUnit: boolean,
  { decimalMark, groupMark }: NumberMarks,
  typed: string,
): string {
  const [, whole, mark, rest = ''] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(number) ?? [];
  if (mark && mark !== groupMark && !(hasUnit && mark === decimalMark))
    refuse('amount.ambiguous', {
      typed,
      thousands: `${whole}${rest}`,
      decimal: whole + decimalMark + rest.slice(0, 2),
    });
  if (decimalMark === '.') return number;
  if (/^[1-9]\d{0,2}(?:\.\d{3})+$/.test(number)) return number.replaceAll('.', '');
  // Where a point parts the thousands, "1234.500" is a slip and must not be read as cents.
  if (/\.\d{3}$/.test(number)) refuse('amount.unreadable', { typed });
  return mark || /^0?,\d+$/.test(number) ? number.replace(',', '.') : number;
}

export function parseAmount(typed: string, marks = ENGLISH): Amount {
  if (typed.length > MAX_LENGTH) refuse('amount.too-long', { typed });
  const text = plainDigits(typed).replace(/\s+/g, ' ').trim().toLowerCase();
  if (text === 'all' || text === 'max') return 'all';
  if (text === 'half') return { basisPoints: 5000 };
  if (/^\$? ?[-−–] ?\$?[\d.]/.test(text)) refuse('amount.negative', { typed });

  const bare = text.includes('%') ? text : text.replace(/^\$ ?| ?\$$/, '');
  const unit = bare.match(/[k%]$/)?.[0];
  const number = inEnglishMarks(bare.replace(/ ?[k%]$/, ''), Boolean(unit), marks, typed);
  const parts = /\d/.test(number) ? FORMS.map((form) => form.exec(number)?.groups).find(Boolean) : undefined;
  // The Arabic thousands mark, unlike a comma, never comes before cents.
  if (!parts || /٬(?!\p{Nd}{3})/u.test(typed)) refuse('amount.unreadable', { typed });

  const { whole = '', fraction = '' } = parts;
  const places = unit === 'k' ? 5 : 2;
  if (/[1-9]/.test(fraction.slice(places))) refuse('amount.fraction', { typed, isPercent: unit === '%' });
  const hundredths = Number(whole.replace(/\D/g, '') + fraction.slice(0, places).padEnd(places, '0'));
  if (unit === '%') return hundredths > 10_000 ? refuse('amount.over-whole', { typed }) : { basisPoints: hundredths };
  return hundredths > MAX_CENTS ? refuse('amount.huge', { typed, maxCents: MAX_CENTS }) : { cents: hundredths };
}

export function centsOf(amount: Amount, balanceCents: number): number {
  if (amount === 'all') return balanceCents;
  return 'cents' in amount ? amount.cents : Number((BigInt(balanceCents) * BigInt(amount.basisPoints)) / 10_000n);
}
