// Times the built library on a JSON list of [request, count, warm-up count], in a process of its own.
import { generate } from "../../dist/index.js";

const results = [];
for (const [request, count, warmUp] of JSON.parse(process.argv[2])) {
  const times = [];
  for (let index = -warmUp; index < count; index++) {
    const start = performance.now();
    await generate({ ...request, seed: `bench${index}`, timeout: 3600 });
    if (index >= 0) times.push(performance.now() - start);
  }
  results.push(times);
}
console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1024 }));
