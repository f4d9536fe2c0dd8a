import { ComponentType } from 'discord-api-types/v10';
import { refuse } from '../common/refusal.ts';
import type { Language } from '../locales/language.ts';
import type { Modal } from '../views/controls.ts';
import { isSlash } from './line.ts';
import { styled } from './style.ts';

/** Asks a modal's fields one by one. It is closed, with no `values`, by a required field that is empty or by a `command`. */
export async function askFields(
  t: Language,
  { components }: Modal,
  ask: (prompt: string) => Promise<string | undefined>,
): Promise<{ values?: Record<string, string>; command?: string }> {
  const values: Record<string, string> = {};
  for (const field of components) {
    if (field.type !== ComponentType.Label || field.component.type !== ComponentType.TextInput) continue;
    const { custom_id: name, placeholder, required = true, max_length = Number.POSITIVE_INFINITY } = field.component;
    const value = field.component.value?.replaceAll('\n', '; ');
    const hint = styled('dim', `(${value ? t('terminal.enter-keeps', { value }) : placeholder})`);
    const line = await ask(`  ${styled('bold', field.label)} ${hint} > `);
    const text = line === '' ? (value ?? '') : line;
    if (text === undefined || (!text && required)) return {};
    if (text.startsWith(':') || isSlash(text)) return { command: text };
    if (text.length > max_length) refuse('terminal.too-long', { most: max_length });
    values[name] = text;
  }
  return { values };
}
