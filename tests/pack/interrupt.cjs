// Preloaded with `node -r`: kills the process at the Nth step of its writing, where N is KILL_AT.
// Without KILL_AT, prints how many steps there were.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');

let steps = 0;
for (const name of ['writeFileSync', 'renameSync', 'linkSync', 'unlinkSync', 'chmodSync']) {
  const original = fs[name];
  fs[name] = (path, ...rest) => {
    if (String(path).startsWith(process.cwd()) && ++steps === Number(process.env.KILL_AT)) {
      if (name === 'writeFileSync') original(path, rest[0].slice(0, rest[0].length / 2));
      process.kill(process.pid, 'SIGKILL');
    }
    return original(path, ...rest);
  };
}
syncBuiltinESMExports();
process.on('exit', () => console.log(`steps: ${steps}`));
