// Honest evenings, full of accidents. It prints "restart", and waits for a line, to have the server
// killed and started again. Its last line says what happened.

import { once } from "node:events";
import { Device, pause, STORAGE_LAG_MS, seeded, until } from "./devices.js";
import { eveningFile } from "./check/evening-file.js";

const [address, seeds, steps] = [process.argv[2], ...process.argv.slice(3).map(JSON.parse)];
const SETUPS = [
  { game: "holdem", players: 3 },
  { game: "stud", players: 3 },
  { game: "five-card", players: 3, options: { cash: true, stacks: 10 } },
  { game: "euchre" },
  { game: "hearts" },
  { game: "whist" },
  { game: "gin-rummy" },
  { game: "crazy-eights", players: 3, options: { twos_draw_two: true } },
  { game: "free-play", options: { pack_name: "euchre", cards: 5 } },
  { game: "free-play", options: { pack_name: "pinochle", jokers: 2, cards: 9 } },
  { game: "dealt-poker", options: { poker_game: "badugi" } },
];

class Evening {
  devices = [];
  accidents = new Set();
  verdicts = new Set();

  constructor(seed) {
    this.pick = seeded(seed * 7919);
  }

  get tabs() {
    return this.devices.flatMap(({ tabs }) => tabs.filter((tab) => !tab.isClosed));
  }

  get host() {
    return this.tabs.find(({ state }) => state.you === state.host);
  }

  async arrive(device) {
    this.devices.push(device);
    return device.open();
  }

  async join(tab, watch = false) {
    await tab.attempt({ act: "join", name: `Guest ${this.devices.indexOf(tab.device)}`, watch });
  }

  async begin() {
    await this.arrive(await Device.hosting(address, "Ann", this.pick(SETUPS)));
    await this.ACCIDENTS["late arrival"](this.tabs[0]);
  }

  ACCIDENTS = {
    reload: async (tab) => {
      tab.close();
      await tab.device.open();
    },
    "second tab": ({ device }) =>
      device.tabs.filter((tab) => !tab.isClosed).length < 3 && device.open(),
    "late arrival": async ({ device }) =>
      this.tabs[0].state.people.length < 4 &&
      this.join(await this.arrive(new Device(address, device.table)), this.pick([0, 0, 1]) > 0),
    removal: async (tab) => {
      await this.host?.attempt({ act: "remove", person: tab.state.you });
      await this.join(tab);
    },
    "moved seat": (tab) => this.arrive(tab.device.withSeatOf(tab)),
    "moved back": async ({ device }) => {
      for (const tab of this.tabs) if (tab.device.token === device.token) tab.close();
      await this.devices.find(({ token }) => token === device.token).open();
    },
    "cleared storage": ({ device }) => device.clearStorage(),
    "stand-in": async (tab) => {
      for (const each of tab.device.tabs) each.close();
      await this.host?.attempt({ act: "stand in", person: tab.state.you });
      await pause(300);
      await tab.device.open();
    },
    watching: async (tab) => {
      for (const act of ["watch", "sit"]) await tab.attempt({ act });
    },
    "deal again": ({ state }) =>
      this.host?.attempt({ act: "deal again", hand: state.hand?.number ?? 0 }),
    "change of game": () => this.host?.attempt({ act: "choose", setup: this.pick(SETUPS) }),
  };

  async step() {
    // A person looks at one tab at a time.
    const tabsOf = (device) => this.tabs.filter((tab) => tab.device === device);
    for (const tab of this.devices.flatMap((device) => this.pick(tabsOf(device)) ?? [])) {
      const { hand, is_started } = tab.state;
      if (!is_started || hand?.winners)
        await tab.attempt({ act: "start", hand: hand?.number ?? 0 });
      else if (hand?.end) await tab.attempt({ act: "ready", hand: hand.number });
      else await tab.move(this.pick);
      this.verdicts.add(tab.witness.verdict);
    }
    if (this.pick([1, 0, 0, 0, 0, 0, 0, 0])) {
      // Each has its turn before any comes twice.
      const all = Object.keys(this.ACCIDENTS);
      const accident = this.pick(all.filter((each) => !this.accidents.has(each))) ?? this.pick(all);
      this.accidents.add(accident);
      await this.ACCIDENTS[accident](this.pick(this.tabs));
    }
    await pause(STORAGE_LAG_MS + 1);
  }

  async play(count) {
    for (let step = 0; step < count; step++) await this.step();
  }

  async report() {
    const everyTab = this.devices.flatMap(({ tabs }) => tabs);
    const joined = this.tabs.filter(({ state }) => state.you !== null);
    const files = await Promise.all(joined.map(({ witness }) => eveningFile(witness)));
    await until(() => everyTab.every(({ witness }) => !witness.pending), "a verdict");
    return {
      alarms: everyTab.flatMap(({ witness }) => witness.alarm ?? []),
      verdicts: [...this.verdicts],
      accidents: [...this.accidents],
      files,
      gaps: joined.flatMap(({ witness }, at) =>
        files[at].hands.filter(({ seat }) => seat !== null).map((hand) => witness.account.gapsIn(hand)),
      ),
      doubts: joined.map(({ witness }) => witness.account.doubts),
    };
  }
}

const evenings = seeds.map((seed) => new Evening(seed));
await Promise.all(evenings.map((evening) => evening.begin()));
// The server is killed while they play, and not between their steps.
const firstHalf = Promise.all(evenings.map((evening) => evening.play(steps / 2)));
await Promise.race([firstHalf, pause(1500)]);
console.log("restart");
await Promise.all([once(process.stdin, "data"), firstHalf]);
await Promise.all(evenings.map((evening) => evening.play(steps / 2)));
const reports = await Promise.all(evenings.map((evening) => evening.report()));
process.stdout.write(`${JSON.stringify(reports)}\n`, () => process.exit());
