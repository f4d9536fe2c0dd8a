// Time zones as people type them: a zone's name, its city, or an offset from UTC.
import { plainDigits } from './digits.ts';
import { nearest } from './spelling.ts';

/** Offered first, each with the other words that find it. An abbreviation is only a hint: BST is Bangladesh's too. */
const POPULAR: Record<string, string> = {
  UTC: 'gmt',
  'America/New_York': 'eastern est edt',
  'America/Chicago': 'central cst cdt',
  'America/Denver': 'mountain mst mdt',
  'America/Los_Angeles': 'pacific pst pdt',
  'America/Mexico_City': 'méxico',
  'America/Sao_Paulo': 'brazil brasil brasília rio de janeiro horário de brasília brt',
  'Europe/London': 'uk britain england bst',
  'Europe/Paris': 'france cet cest',
  'Europe/Berlin': 'germany deutschland cet cest mez',
  'Europe/Madrid': 'spain españa cet cest',
  'Asia/Kolkata': 'india delhi mumbai ist',
  'Asia/Shanghai': 'china beijing',
  'Asia/Tokyo': 'japan jst',
  'Australia/Sydney': 'aest aedt',
  'Pacific/Auckland': 'new zealand nzst nzdt',
};

/** `Intl` knows these cities by both names, and lists only the old one. */
const RENAMED: Record<string, string> = {
  Calcutta: 'Kolkata',
  Godthab: 'Nuuk',
  Katmandu: 'Kathmandu',
  Kiev: 'Kyiv',
  Rangoon: 'Yangon',
  Saigon: 'Ho_Chi_Minh',
};

/** Cities that have no zone in their name, and offsets in part of an hour, each with a zone that never leaves it. */
const STANDING_FOR = new Map([
  ['beijing', 'Asia/Shanghai'],
  ['brasilia', 'America/Sao_Paulo'],
  ['delhi', 'Asia/Kolkata'],
  ['mumbai', 'Asia/Kolkata'],
  ['rio de janeiro', 'America/Sao_Paulo'],
  ['-9:30', 'Pacific/Marquesas'],
  ['+3:30', 'Asia/Tehran'],
  ['+4:30', 'Asia/Kabul'],
  ['+5:30', 'Asia/Kolkata'],
  ['+5:45', 'Asia/Kathmandu'],
  ['+6:30', 'Asia/Yangon'],
  ['+8:45', 'Australia/Eucla'],
  ['+9:30', 'Australia/Darwin'],
]);

/** The other offsets in part of an hour hold for only a season, so their zones are only suggested. */
const SEASONAL: Record<string, string[]> = {
  'America/St_Johns': ['-3:30', '-2:30'],
  'Australia/Adelaide': ['+10:30'],
  'Pacific/Chatham': ['+12:45', '+13:45'],
};

const renamed = (zone: string): string => zone.replace(/\w+$/, (city) => RENAMED[city] ?? city);
const cityOf = (zone: string): string => zone.replace(/.*\//, '').replaceAll('_', ' ');
const bare = (text: string): string =>
  plainDigits(text.slice(0, 100))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[−–]/, '-')
    .replaceAll('_', ' ')
    .trim()
    .toLowerCase();

const ZONES = [...new Set([...Object.keys(POPULAR), ...Intl.supportedValuesOf('timeZone').map(renamed)])];

/** An offset from UTC, however it was typed, as "+2" or "-3:30". */
function offsetIn(text: string): string | undefined {
  const [, sign, hours, minutes = '00'] = /^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(\d\d))?$/.exec(text) ?? [];
  return sign && `${sign}${Number(hours)}${minutes === '00' ? '' : `:${minutes}`}`;
}

/** The zone's name as it is stored, if `typed` names exactly one. */
export function parseZone(typed: string): string | undefined {
  const text = bare(typed);
  const offset = offsetIn(text);
  // The zones under Etc have their signs the other way round.
  if (offset)
    return STANDING_FOR.get(offset) ?? known(`Etc/GMT${offset.startsWith('+') ? '-' : '+'}${offset.slice(1)}`);
  if (text === 'gmt') return 'UTC';
  if (text.includes('/')) return known(text.replaceAll(' ', '_'));
  return STANDING_FOR.get(text) ?? ZONES.find((zone) => bare(cityOf(zone)) === text);
}

function known(timeZone: string): string | undefined {
  try {
    return renamed(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return undefined;
  }
}

/** A zone as it is shown, which `parseZone` reads back. */
export const formatZone = (zone: string): string =>
  zone.replace(/^Etc\/GMT([+-])/, (_, sign) => (sign === '-' ? 'UTC+' : 'UTC-'));

/** The zones that `typed` may be the start of, or else a slip for, the likeliest first. */
export function zonesLike(typed: string): string[] {
  const text = bare(typed).replaceAll('/', ' ');
  const wordsOf = (zone: string): string => ` ${bare(`${zone.replaceAll('/', ' ')} ${POPULAR[zone] ?? ''}`)}`;
  const seasonal = ZONES.filter((zone) => SEASONAL[zone]?.includes(offsetIn(text) ?? ''));
  const found = [parseZone(typed) ?? [], seasonal, ZONES.filter((zone) => wordsOf(zone).includes(` ${text}`))].flat();
  if (found.length > 0) return [...new Set(found)];
  const city = nearest(bare(cityOf(typed)), ZONES.map(cityOf));
  return ZONES.filter((zone) => cityOf(zone) === city);
}
