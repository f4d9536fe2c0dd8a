import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { oneLine, withNamesIsolated } from '../common/text.ts';
import type { BaseState } from '../games/engines/game.ts';
import type { Session } from '../sessions/state.ts';

export type ControlRow = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Modal = APIModalInteractionResponseCallbackData;
export type Button = APIButtonComponentWithCustomId;

const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  go: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;
export type ButtonStyleName = keyof typeof STYLES;

/** What the ids of a game's controls are made from. */
export type Controlled<State> = Pick<Session<State>, 'game' | 'id' | 'version' | 'state'>;

/**
 * The id of a control on a board: `game:action:session:turn:version:detail`. It works for as long as the turn lasts,
 * whatever others do meanwhile. The version only tells a double click from a second press on the redrawn board.
 */
export const onTurn = ({ game, id, version, state }: Controlled<BaseState>, action: string, detail = ''): string =>
  [game, action, id, state.turn, version, detail].join(':');

/** The id of a control that means the same on any turn. */
export const anyTurn = ({ game, id, version }: Controlled<unknown>, action: string, detail = ''): string =>
  [game, action, id, '', version, detail].join(':');

export function button(label: string, id: string, style: ButtonStyleName = 'plain', enabled = true): Button {
  return {
    type: ComponentType.Button,
    label,
    custom_id: id,
    style: STYLES[style],
    ...(!enabled && { disabled: true }),
  };
}

export const row = (...buttons: (Button | false)[]): ControlRow => ({
  type: ComponentType.ActionRow,
  components: buttons.filter((each) => each !== false),
});

const MAX_OPTION_TEXT = 100;

/** An option's text with its names isolated, cut short if the marks leave it no room. */
function fitted(text: string): string {
  const shown = withNamesIsolated(text);
  return shown === text || shown.length <= MAX_OPTION_TEXT ? shown : fitted(oneLine(text, [...text].length - 1));
}

const optionOf = ({ label, description, ...rest }: APISelectMenuOption): APISelectMenuOption => ({
  label: fitted(label),
  ...(description && { description: fitted(description) }),
  ...rest,
});

export const menu = (placeholder: string, id: string, options: APISelectMenuOption[]): ControlRow => ({
  type: ComponentType.ActionRow,
  components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options: options.map(optionOf) }],
});

interface Field {
  label: string;
  placeholder: string;
  value?: string;
  max_length: number;
  required?: boolean;
  style?: TextInputStyle;
}

export const modal = (title: string, id: string, fields: Record<string, Field>): Modal => ({
  title,
  custom_id: id,
  components: Object.entries(fields).map(([name, { label, ...field }]) => ({
    type: ComponentType.Label,
    label,
    component: { type: ComponentType.TextInput, custom_id: name, style: TextInputStyle.Short, ...field },
  })),
});
