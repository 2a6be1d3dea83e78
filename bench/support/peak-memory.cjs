// Preloaded with `node -r`: reports the process's peak memory, in KiB, on descriptor 3.
const { readFileSync, writeSync } = require('node:fs');

// On Linux, maxRSS starts from the size of the parent.
const linuxPeak = () => /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];

process.on('exit', () =>
  writeSync(3, String(process.platform === 'linux' ? linuxPeak() : process.resourceUsage().maxRSS)),
);
