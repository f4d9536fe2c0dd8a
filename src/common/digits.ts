/** The marks that a language writes before a number's fraction, and between its thousands. */
export interface NumberMarks {
  decimalMark: string;
  groupMark: string;
}

const DIGIT = /\p{Nd}/u;

/** Unicode lays each script's digits out from 0 to 9, so a digit's value is its place in its run. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Typed text with any keyboard's digits and punctuation as ASCII. NFKC alone would read 2² as 22. */
export function plainDigits(typed: string): string {
  if (/^[ -~]*$/.test(typed)) return typed;
  return typed
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, valueOfDigit)
    .replace(/(?<=\d)[ーｰ](?=\d)/g, '-')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[、､،٬]/g, ',')
    .replace(/[。｡٫]/g, '.')
    .replace(/٪/g, '%');
}
