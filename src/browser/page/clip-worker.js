// Answers a replay with its GIF, or with why there is none, so that no frame waits for it.

import load, { clip } from "./framecade.js";

onmessage = async ({ data: { module, replay } }) => {
  postMessage(await load({ module_or_path: module }).then(() => clip(replay)).catch(String));
};
