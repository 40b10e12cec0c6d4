import { messageFiles } from "../../build/messages";

/** Every message of a language, by key. */
export function messages(tag: string) {
  const files = [...messageFiles()].filter(([name]) => name.endsWith(`-${tag}.json`));
  return Object.assign({}, ...files.map(([, text]) => JSON.parse(text)));
}
