/** A folder of notes, which stands in the place of a file. */

import { contentOf } from '../importing/upload';

const NOTE = /\.(md|markdown|txt|csv|tsv|html?|xlsx|ods)$/i;
const HIDDEN = /(^|\/)\./;
const folders = new WeakMap<File, Promise<[string, string][]>>();

/** An empty file with the folder's name. What is not a note is only named, for the report. */
export function folderOf(files: File[]): File {
  const folder = new File([], files[0]?.webkitRelativePath.split('/')[0] ?? '');
  const notes = files
    .map((file) => ({ file, path: file.webkitRelativePath.slice(folder.name.length + 1) }))
    .filter(({ path }) => !HIDDEN.test(path))
    .map(async ({ file, path }): Promise<[string, string]> => [path, NOTE.test(path) ? await contentOf(file) : '']);
  folders.set(folder, Promise.all(notes));
  return folder;
}

/** Each note's path and its bytes in base64, or none for an ordinary file. */
export async function notesOf(file: File | null): Promise<[string, string][]> {
  return (file && folders.get(file)) ?? [];
}
