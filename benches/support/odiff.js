// Prints the milliseconds that a running odiff server takes to compare each picture under one
// folder with its twin under another, with all requests sent at once. It is asked for exact
// comparisons, and writes a diff for each pair that differs.
const fs = require("node:fs");
const path = require("node:path");
const { ODiffServer } = require("odiff-bin");

/**
 * @param {string} expected
 * @param {string} actual
 * @param {string} outcome `equal` or `differing`, which every pair must be.
 */
async function main(expected, actual, outcome) {
  const names = fs.readdirSync(expected, { recursive: true }).filter((name) => name.endsWith(".png"));
  fs.rmSync("diffs", { recursive: true, force: true });
  fs.mkdirSync("diffs");
  const server = new ODiffServer();
  const compare = (name, index) =>
    server.compare(path.join(expected, name), path.join(actual, name), `diffs/${index}.png`, { threshold: 0 });
  await compare(names[0], "warm-up");
  const started = performance.now();
  const results = await Promise.all(names.map(compare));
  console.log(performance.now() - started);
  server.stop();
  if (!results.every((result) => result.match === (outcome === "equal"))) throw new Error(`not all ${outcome}`);
}

main(...process.argv.slice(2));
