// The entry point of the pages that a laptop serves.

import { start } from "./app.js";
import { overHttp } from "./lib/http.js";

start({ send: overHttp });
