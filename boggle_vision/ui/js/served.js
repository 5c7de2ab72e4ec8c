// The entry point of the pages that a laptop serves.

import { start } from "./app.js";
import { overHttp } from "./lib/http.js";
import { speakAsWanted } from "./lib/language.js";

await speakAsWanted();
start({ send: overHttp });
