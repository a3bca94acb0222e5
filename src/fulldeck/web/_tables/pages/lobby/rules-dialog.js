// The rules of the table's game, and the house rules in force.

import { make } from "../elements.js";
import { showDialog } from "../lib/dialog.js";

export const showRules = () =>
  showDialog("Rules", ({ game }) => [
    make("h3", {}, game.title),
    ...game.help.map((text) => make("p", {}, text)),
    game.house_rules.length > 0 && make("h3", {}, "At this table"),
    make("ul", {}, ...game.house_rules.map((rule) => make("li", {}, rule))),
  ]);
