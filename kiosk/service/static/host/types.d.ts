// What the service sends to the host alone.

import type { Update as GuestsUpdate } from "../shared/types.js";

export type { Refusal, Round, Seat, Word } from "../shared/types.js";

/** A round, a seat and an entry, or only the first two; empty for the table as a whole. */
export type About = number[];

export interface Choice {
  value: string;
  label: string;
  note: string | null;
}

export interface Control {
  key: string;
  about: About;
  name: string;
  label: string;
  note: string | null;
  seat: number | null;
  crop: string | null;
  confirm: string | null;
  takes: "nothing" | "text" | "choice" | "letters" | "counts" | "sheet" | "photos";
  choices: Choice[];
  current: string | null;
}

export interface Exhibit {
  seat: number | null;
  text: string;
  note: string | null;
  picture: string | null;
  about: About;
}

export interface Panel {
  name: string;
  seat: number | null;
  title: string | null;
  subtitle: string | null;
  exhibits: Exhibit[];
  controls: Control[];
}

export interface Code {
  link: string;
  picture: string;
}

export interface Update extends GuestsUpdate {
  panels: Panel[];
  photos: (string | null)[];
  warnings: string[];
  guests: Code | null;
  host: Code | null;
  has_kiosk: boolean;
  has_sound: boolean;
  is_untouched: boolean;
}

export type Drawer =
  | { kind: "players" | "settings" | "invite" | "game" | "undo" | "last-game" }
  | { kind: "player" | "hand-in" | "more"; seat: number }
  | { kind: "picture" }
  | { kind: "about"; about: About }
  | { kind: "photo"; name: string; title: string }
  | { kind: "confirm"; control: Control; text?: string }
  | { kind: "list"; seat: number; control: Control };
