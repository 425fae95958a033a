// Every test, in Chromium and in Firefox. They need `web/build`, `.ci/sdk` and `cargo build` first.

import input from "./input.js";
import outside from "./outside.js";
import page from "./page.js";
import replays from "./replays.js";
import storage from "./storage.js";
import { inEachBrowser } from "./support.js";

inEachBrowser((test) => [page, input, storage, replays, outside].forEach((define) => define(test)));
