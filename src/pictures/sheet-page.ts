// A page of a league's sheet, already in words, as plain data that can be sent to another thread.

export interface SheetCell {
  text: string;
  /** In pixels. Cells that have none share what is left of their row. */
  width?: number;
  /** To the right, unless it says otherwise. */
  align?: 'left' | 'center';
  tone?: 'plain' | 'faint' | 'good' | 'won' | 'bad';
  isSmall?: boolean;
  /** Whether a person wrote it, so that the fonts may lack some of it. */
  isName?: boolean;
}

export interface SheetRow {
  kind: 'title' | 'head' | 'group' | 'plain' | 'shaded' | 'ruled' | 'best' | 'gap';
  cells: SheetCell[];
}

export interface SheetPage {
  kind: 'sheet';
  name: string;
  week: string;
  rules: string;
  page: string;
  rows: SheetRow[];
}
