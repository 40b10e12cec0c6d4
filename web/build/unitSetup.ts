import { messageFiles } from "./messages.ts";

// Unit tests have no server, so the page fetches its messages from here.
const files = messageFiles();
globalThis.fetch = async (url) => new Response(files.get(`${url}`));
