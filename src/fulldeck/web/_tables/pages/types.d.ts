// What the server sends: see web/_tables/view.py.

export interface Seat {
  id: number;
  name: string;
  here: boolean;
  hand: number | null;
}

export interface Transfer {
  act: string;
  source: string;
  target: string;
  places: number[] | null;
}

export interface Rank {
  description: string;
  cards: string[];
  low: Rank | null;
}

export interface Deal {
  /** The cards of a pile that this seat may see, or else how many there are. */
  piles: Record<string, string[] | number>;
  stock: number;
  played_by: number[];
  folded: number[];
  streets: number;
  next: [act: string, label: string];
  offers_draws: boolean;
  can_undo: boolean;
  result: { said: string; reason: string; winners: number[]; hands: Record<string, Rank> } | null;
  log: Transfer[];
  proofs: { commitment: string; receipt: object }[];
}

export interface View {
  title: string;
  seats: Seat[];
  host: number;
  /** With no seat, the fields below are absent. */
  you: number | null;
  done: string[];
  is_poker: boolean;
  history: string[];
  abandoned: number;
  shuffles: number;
  shuffle: { waiting: number[]; commitment: string | null } | null;
  deal: Deal | null;
}

export type Send = (act: string, details?: object) => void;
