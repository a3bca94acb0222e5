// What the parts of the play are drawn from.

import type { Hand } from "../hand.js";
import type { Send, State, View } from "../types.js";
import type { Turn } from "./turn.js";

/** A phone held upright, a phone held sideways, or anything larger. */
export type Shape = "tall" | "short" | "wide";

export interface Scene {
  state: State;
  hand: Hand;
  view: View;
  send: Send;
  turn: Turn;
  shape: Shape;
  /** The trick on show, which is the last one for a moment after it is won, and when the hand ends. */
  trick: [number, string][];
  isTrickHeld: boolean;
  /** The hand has ended, and its last trick has been seen. */
  isOver: boolean;
  secondsLeft: number | null;
}
