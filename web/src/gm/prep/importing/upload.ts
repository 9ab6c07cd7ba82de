/** Reading a file so that it can be sent to the server. */

import { Failure } from '../../../api/routes';

const MOST_MEGABYTES = 128;

/** A file's bytes in base64. Throws `Failure`. */
export function contentOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      throw new Failure(`${file.name} is larger than the ${MOST_MEGABYTES} MB that Wending takes.`, 0);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Failure(`${file.name} could not be read.`, 0));
    reader.readAsDataURL(file);
  });
}
