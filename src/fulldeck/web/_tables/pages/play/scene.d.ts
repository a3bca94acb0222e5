// What the parts of the play are drawn from.

import type { Hand } from "../hand.js";
import type { Turn } from "../moves/turn.js";
import type { Send, State, View } from "../types.js";

/** A phone held upright, a phone held sideways, or anything larger. */
export type Shape = "tall" | "short" | "wide";

export interface Scene {
  state: State;
  hand: Hand;
  view: View;
  send: Send;
  turn: Turn;
  shape: Shape;
  /** The last trick is on show: for a moment after it is won, and when the hand ends. */
  isTrickHeld: boolean;
  /** The hand is decided, and its last cards have been seen. */
  isOver: boolean;
  /** It is a finished hand, which is being stepped through. */
  isEarlier?: boolean;
  secondsLeft: number | null;
}
