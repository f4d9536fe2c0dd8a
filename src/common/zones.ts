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
  'America/Sao_Paulo': 'brazil brasil brasília brt',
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

const renamed = (zone: string): string => zone.replace(/\w+$/, (city) => RENAMED[city] ?? city);
const cityOf = (zone: string): string => zone.replace(/.*\//, '').replaceAll('_', ' ');
const bare = (text: string): string =>
  text.slice(0, 100).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('_', ' ').trim().toLowerCase();

const ZONES = [...new Set([...Object.keys(POPULAR), ...Intl.supportedValuesOf('timeZone').map(renamed)])];

/** The zone's name as it is stored, if `typed` names exactly one. */
export function parseZone(typed: string): string | undefined {
  const text = bare(plainDigits(typed)).replace(/[−–]/, '-');
  if (text === 'gmt') return 'UTC';
  const hours = /^(?:utc|gmt)? ?([+-]\d\d?)(?::?00)?$/.exec(text)?.[1];
  // The zones under Etc have their signs the other way round.
  if (hours) return known(`Etc/GMT${Number(hours) > 0 ? '-' : '+'}${Math.abs(Number(hours))}`);
  return text.includes('/') ? known(text.replaceAll(' ', '_')) : ZONES.find((zone) => bare(cityOf(zone)) === text);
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
  const found = [parseZone(typed) ?? [], ZONES.filter((zone) => wordsOf(zone).includes(` ${text}`))].flat();
  if (found.length > 0) return [...new Set(found)];
  const city = nearest(bare(cityOf(typed)), ZONES.map(cityOf));
  return ZONES.filter((zone) => cityOf(zone) === city);
}
