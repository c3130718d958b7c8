// What only the page knows. What the table sends is in protocol.d.ts.

import type { CardView, Offer, OptionView, Pick, ZoneView } from "./protocol.js";

export type * from "./protocol.js";

/** The game's drawings and labels, from web/game_art.py. */
export interface Kit {
  title: string;
  back: string;
  backs: Record<string, string>;
  cards: CardArt[];
  numbers: { label: string; fill: string }[];
  orders: Order[];
  values: Record<string, ValueArt>;
  [forTheMenus: string]: any;
}

export interface CardArt {
  id: string;
  /** as it is spoken */
  name: string;
  label: string;
  text: string;
  numbers: [string, number][];
  /** the numbers as they are printed */
  figures: [string, string][];
  /** it has rules of its own, so that its text should be read before it is played */
  acts: boolean;
  values: string[];
  svg: string;
  /** the parts of its tile, unless a corner says all that there is to the card */
  plate: { fill: string; ink: string; signs: string[]; picture: string } | null;
}

export interface ValueArt {
  name: string;
  sign: string;
  fill?: string;
  ink?: string;
  svg?: string;
}

/** An attribute by which a hand can be sorted. */
export interface Order {
  name: string;
  label: string;
  values: string[];
}

export interface Face extends CardArt {
  /** in the usual order of a hand */
  place: number;
  url: string;
}

/** A card where it lies. With no card, the whole zone. */
export interface Spot {
  zone: ZoneView;
  position: number;
  card: CardView | null;
  isHeld?: boolean;
}

export interface Picked {
  arg: Pick;
  option?: OptionView;
  spot?: Spot;
  isInSet: boolean;
}

/** A choice that is due, with the picks that have led to it. */
export interface Step {
  offer: Offer;
  picks: Picked[];
}

/** What a tap would choose. No `option` makes a move without choices, or closes a set. */
export interface Use {
  step: Step;
  option?: OptionView;
}

export interface Draft extends Step {
  /** the number of the message that is yet to be answered */
  awaits?: number;
  /** more cards of a set may be picked meanwhile */
  isOpen?: boolean;
}

/** A card that is taken up, and has not been put to any of its `uses`. */
export interface Lifted {
  spot: Spot;
  uses: Use[];
  /** a second tap on it makes its only use */
  isArmed: boolean;
  /** where it may go: the choices on the table that would follow */
  next: Step[];
  /** settles once `next` is whole */
  known: Promise<unknown>;
}

/** The properties of a button that makes a choice. */
export interface Tap {
  onclick: () => void;
  [attribute: string]: unknown;
}
