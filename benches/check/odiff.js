// Prints the milliseconds that a running odiff server takes to compare each picture under one
// folder with its twin under another: the best of five rounds, with all requests sent at once.
const fs = require("node:fs");
const path = require("node:path");
const { ODiffServer } = require("odiff-bin");

async function main(goldens, twins) {
  const names = fs.readdirSync(goldens, { recursive: true }).filter((name) => name.endsWith(".png"));
  const server = new ODiffServer();
  const compare = (name) => server.compare(path.join(goldens, name), path.join(twins, name), "diff.png");
  await compare(names[0]);
  const times = [];
  for (let round = 0; round < 5; round++) {
    const started = performance.now();
    const results = await Promise.all(names.map(compare));
    times.push(performance.now() - started);
    if (!results.every((result) => result.match)) throw new Error("odiff found a difference");
  }
  server.stop();
  console.log(Math.min(...times));
}

main(...process.argv.slice(2));
