// Comes back to each stored table as its first player, and prints what the page makes of its hand.

import { Device, until } from "./devices.js";

const [address, ...tables] = process.argv.slice(2);
const found = [];
for (const table of tables) {
  const tab = await new Device(address, table, "a".repeat(64)).open();
  await until(() => tab.state.hand && !tab.witness.pending, "a hand");
  found.push(tab.witness.alarm?.cause ?? tab.witness.verdict);
}
process.stdout.write(JSON.stringify(found), () => process.exit());
