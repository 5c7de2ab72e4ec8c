// The worker that runs the networks and the codecs while Python waits.

import { answerer } from "./bridge.js";
import { decodePicture, encodeJpeg } from "./codecs.js";
import { serveJobs } from "./jobs.js";
import { characters, loadNetworks, runNetwork } from "./networks.js";

let answer;

serveJobs({
  open({ shared }) {
    answer = answerer(shared, { characters, decodePicture, encodeJpeg, runNetwork });
  },
  load: ({ part }) => loadNetworks(part),
  call: (call) => answer(call),
});
