// One ordinary mishap at each of several honest tables, and what the pages make of the hand.

import { eveningFile } from "./check/evening-file.js";
import { Device, until } from "./devices.js";

const address = process.argv[2];
const SETUP = { game: "holdem", players: 3 };
const start = (ann) => ann.send({ act: "start", hand: 0 });
const isDealt = (tab) => until(() => tab.state.hand && !tab.state.shuffle, "a deal");
const isCommitted = (tab) => until(() => tab.state.shuffle?.commitment, "a commitment");
const hasSalted = (tab, seat) =>
  until(() => tab.state.shuffle?.commitment && !tab.state.shuffle.waiting.includes(seat), "a salt");

/** Everyone who is there folds. */
async function finish(...tabs) {
  await isDealt(tabs[0]);
  while (!tabs[0].state.hand.end) {
    for (const tab of tabs) await tab.attempt({ act: "move", at: tab.state.view?.at, text: "fold" });
  }
}

const MISHAPS = {
  async silent(ann, bob, cy) {
    cy.withholds = "salt";
    await start(ann);
    await isCommitted(cy);
    cy.close();
    await finish(ann, bob, await isDealt(ann).then(() => cy.device.open()));
    return ann;
  },
  async "slow shuffle"(ann, bob, cy) {
    cy.withholds = "salt";
    await start(ann);
    await hasSalted(bob, 1);
    cy.close();
    await ann.send({ act: "deal again", hand: 1 });
    await finish(bob, ann, await cy.device.open());
    return bob;
  },
  async missed(ann, bob, cy) {
    cy.withholds = "salt";
    await start(ann);
    await hasSalted(bob, 1);
    bob.close();
    await ann.send({ act: "stand in", person: bob.state.you });
    cy.close();
    await finish(ann, await cy.device.open());
    await ann.send({ act: "choose", setup: SETUP });
    return bob.device.open();
  },
  async "left and came back"(ann, bob, cy) {
    await start(ann);
    await finish(bob, ann, cy);
    await bob.send({ act: "leave" });
    await bob.send({ act: "join", name: "Bob" });
    return bob;
  },
  async "changed game"(ann, bob, cy) {
    await start(ann);
    await isDealt(bob);
    await ann.send({ act: "choose", setup: SETUP });
    await start(ann);
    await until(() => bob.state.hand?.number === 2, "the next hand");
    await finish(bob, ann, cy);
    return bob;
  },
};

async function play([name, mishap]) {
  const device = await Device.hosting(address, "Ann", SETUP);
  const tabs = [await device.open()];
  for (const guest of ["Bob", "Cy"]) {
    tabs.push(await new Device(address, device.table).open());
    await tabs.at(-1).send({ act: "join", name: guest });
  }
  const { witness } = await mishap(...tabs);
  const file = await eveningFile(witness);
  await until(() => [...tabs, { witness }].every((tab) => !tab.witness.pending), "a verdict");
  const { account } = witness;
  const found = {
    alarms: tabs.flatMap((tab) => tab.witness.alarm?.cause ?? []),
    doubts: account.doubts,
    gaps: file.hands.flatMap((hand) => account.gapsIn(hand)).join(" "),
    notes: file.hands.flatMap((hand) => account.notesOn(hand)).join(" "),
  };
  return [name, { ...found, file }];
}

const results = await Promise.all(Object.entries(MISHAPS).map(play));
process.stdout.write(JSON.stringify(Object.fromEntries(results)), () => process.exit());
