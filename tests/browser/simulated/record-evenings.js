// Plays an honest hand of each game, and prints all that the host's page heard and did.

import { Device, pause, seeded } from "./devices.js";

const [address, setups] = [process.argv[2], JSON.parse(process.argv[3])];
const MOST_FREE_MOVES = 14;
const deadline = Date.now() + 60_000;

async function record(setup) {
  const device = await Device.hosting(address, "Ann", setup);
  const [host, pick] = [await device.open(), seeded(3)];
  const tabs = [host];
  // People fill every seat, since bots take time to think.
  while (tabs.length < (setup.players ?? 2)) {
    tabs.push(await new Device(address, device.table).open());
    await tabs.at(-1).send({ act: "join", name: `Guest ${tabs.length}` });
  }
  await host.send({ act: "start", hand: 0 });
  while (!host.state.hand?.end) {
    if (Date.now() > deadline) throw new Error(`${setup.game} is stuck`);
    for (const tab of tabs) await tab.move(pick);
    if (host.state.game.is_casual && host.state.hand?.moves.length >= MOST_FREE_MOVES) break;
    await pause(5);
  }
  // The second hand is only dealt, which is enough for messages to be confused between hands.
  await host.attempt({ act: "deal again", hand: 1 });
  while (host.state.hand?.number !== 2 && !host.state.hand?.winners) await pause(5);
  const heard = [...host.heard];
  return { game: setup.game, device: device.id, heard, list: await host.witness.outside.fetchHands(0) };
}

const evenings = await Promise.all(setups.map(record));
process.stdout.write(JSON.stringify(evenings), () => process.exit());
