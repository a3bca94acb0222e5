// Plays one hand at each of several tables, and prints what each page made of it.

import { Device, pause, seeded, until } from "./devices.js";
import { eveningFile } from "./check/evening-file.js";
import { fingerprintOf } from "./check/fingerprint.js";

const [PATIENCE_MS, TABLES_AT_ONCE] = [60_000, 12];
const [address, tables] = [process.argv[2], JSON.parse(process.argv[3])];

async function report(tab) {
  const { witness, state, sent } = tab;
  await until(() => !witness.pending, "a verdict");
  const unasked = witness.verdict; // before the table's list of hands is fetched for the file
  const file = await eveningFile(witness);
  return {
    unasked,
    verdict: witness.verdict,
    cause: witness.alarm?.cause ?? null,
    said: witness.reasons.join(" "),
    salts: sent.filter((act) => act === "salt").length,
    fingerprint: state?.view && fingerprintOf(state.hand).join(" "),
    distrusting: state?.people.filter((each) => each.distrusts).map(({ name }) => name),
    file,
  };
}

/** The host's name tells a cheating server which trick to play. With `moves`, play goes so far. */
async function playAt({ host, setup, moves, isStopped }) {
  const device = await Device.hosting(address, host, setup);
  const tabs = [await device.open(), await new Device(address, device.table).open()];
  const [first, second] = tabs;
  await second.send({ act: "join", name: "Bob" });
  await first.send({ act: "start", hand: 0 });
  const pick = seeded(1);
  const isFarEnough = (hand) =>
    hand?.end || hand?.moves.length >= (moves ?? Number.POSITIVE_INFINITY);
  // A hand that is told during a shuffle is not the one that will be played.
  const hasArrived = ({ state, witness }) =>
    witness.alarm || (!state.shuffle?.sources.length && isFarEnough(state.hand));
  const deadline = Date.now() + PATIENCE_MS;
  while (!first.witness.alarm && !tabs.every(hasArrived)) {
    if (Date.now() > deadline) throw new Error(`the table of ${host} at ${setup.game} is stuck`);
    if (moves !== 0) for (const tab of tabs) await tab.move(pick);
    if (moves === 0 || !tabs.some(({ state }) => state.view?.buttons.length)) await pause(30);
  }
  if (host === "after the end") {
    await until(() => !first.witness.pending, "the true ending");
    await first.send({ act: "ready", hand: 1 });
  }
  if (isStopped) await first.send({ act: "choose", setup });
  await until(() => tabs.every(({ witness }) => !witness.pending), "a verdict");
  for (const tab of [...tabs, ...tabs]) await tab.send({ act: "ping" });
  const pages = await Promise.all(tabs.map(report));
  first.close();
  const again = await device.open();
  await until(() => !again.witness.pending, "a verdict");
  const reloaded = again.witness.verdict;
  const moved = setup.game === "holdem" && (await report(await device.withSeatOf(again).open()));
  return { pages: [{ ...pages[0], moved }, pages[1]], reloaded };
}

const failed = (error) => ({ failure: error.stack });
const [results, queue] = [[], tables.entries()];
async function playInTurn() {
  for (const [at, table] of queue) results[at] = await playAt(table).catch(failed);
}
await Promise.all(Array.from({ length: TABLES_AT_ONCE }, playInTurn));
process.stdout.write(JSON.stringify(results), () => process.exit());
