/** The GM's choices during an import of tables. */

import type { Column, ColumnChoice, ListedTable, TableChoice, TableMark, TablesPreview } from '../../../api/types';

const nameOf = ({ name, first_row }: TableMark) => `${name}\n${first_row}`;

/** What the GM has chosen about the tables of one file or paste. A table's choice goes with its mark. */
export class Choices {
  tables = $state.raw<[TableMark, TableChoice][]>([]);
  columns = $state.raw<ColumnChoice[]>([]);
  separately = $state<boolean | null>(null);
  only = $state(false);
  replace = $state(false);
  open = $state.raw<TableMark | null>(null);

  get asked() {
    const { tables: choices, columns, separately, only, replace } = this;
    return { choices, columns, separately, only, replace };
  }

  readonly #places = $derived(Object.fromEntries(this.tables.map(([mark], place) => [nameOf(mark), place])));

  of(table: ListedTable): TableChoice {
    return this.tables[this.#placeOf(table) ?? -1]?.[1] ?? {};
  }

  /** Makes the same change to the choice for each of these tables. */
  change(tables: ListedTable[], change: TableChoice): void {
    const changed = [...this.tables];
    for (const table of tables) {
      changed[this.#placeOf(table) ?? changed.length] = [table.mark, { ...this.of(table), ...change }];
    }
    this.tables = changed;
  }

  takeNone(): void {
    this.only = true;
    this.tables = this.tables.map(([mark, choice]) => [mark, { ...choice, take: null }]);
  }

  /** Takes each mark afresh from the latest preview, so that the choices follow their tables through any editing. */
  follow(preview: TablesPreview): void {
    const changed = [...this.tables];
    for (const { mark, choice } of preview.tables) {
      const old = changed[choice ?? -1];
      if (old && choice !== null) changed[choice] = [mark, old[1]];
    }
    this.tables = changed;
    this.open &&= preview.tables[preview.open.index]?.mark ?? null;
  }

  roleOf(column: Column, fellows: Column[]): Column['role'] {
    const { column: name, line } = choiceFor(column, fellows, column.role);
    return this.columns.find((one) => one.column === name && one.line === line)?.role ?? column.role;
  }

  setRole(column: Column, fellows: Column[], role: Column['role']): void {
    const choice = choiceFor(column, fellows, role);
    this.columns = [...this.columns.filter((one) => one.column !== choice.column || one.line !== choice.line), choice];
  }

  #placeOf(table: ListedTable): number | undefined {
    return this.#places[nameOf(table.mark)] ?? table.choice ?? undefined;
  }
}

/** A column goes by its header, wherever that stands in the file, or else by its number in its own grid. */
function choiceFor({ header, number, line }: Column, fellows: Column[], role: Column['role']): ColumnChoice {
  const named = header !== '' && fellows.filter((one) => one.header === header).length === 1;
  return named ? { column: header, line: 0, role } : { column: String(number), line, role };
}
