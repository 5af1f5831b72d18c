// What the service sends to both pages, as far as they read it. /openapi.json describes all of it.

/** A seat, and an entry on its sheet. */
export type EntryRef = [number, number];

export interface Seat {
  name: string;
  is_named: boolean;
  signature: string | null;
  team: number | null;
  presence: "playing" | "sitting_out" | "left";
  has_phone: boolean;
  phones: number;
  takes_phone: boolean;
  pages: number;
  may_add_photo: boolean;
  stage: string | null;
  problem: string | null;
  is_doubted: boolean;
  may_hand_in: boolean;
}

export interface Word {
  seat: number;
  entry: number;
  text: string;
  crop: string | null;
  /** Null for one's own word until the show reaches it. */
  status: string | null;
  points: number;
  ask: boolean;
  shared_with: number[];
}

export interface Round {
  round: number;
  letter: string;
  points: number[];
  words: Word[];
  shared: EntryRef[][];
  changes: { text: string; by: number | null; waits: boolean }[];
}

export interface Offer {
  key: string;
  kind: string;
  label: string;
  words: string[];
  needs_text: boolean;
  is_vote: boolean;
  is_answer: boolean;
}

export interface Question {
  round: number;
  title: string;
  entries: EntryRef[];
  crops: (string | null)[];
  texts: string[];
  answers: Offer[];
}

export interface Vote {
  round: number;
  entries: EntryRef[];
  crops: (string | null)[];
  word: string;
  reason: string;
  by: number | null;
  voters: number[];
  stands: number[];
  falls: number[];
}

export interface Game {
  id: string | null;
  language: string;
  phase: string;
  round: number;
  round_count: number;
  picture: number;
  letter: string | null;
  full_sand_s: number;
  takes_sheets: boolean;
  tie: string;
  seats: Seat[];
  has_room: boolean;
  may_rule: boolean;
  rounds: { round: number; letter: string }[];
  latest: Round | null;
  board: object[];
  rules: [string, string][];
  vote: Vote | null;
}

export interface Slip {
  seat: number;
  entry: number;
  text: string;
  crop: string | null;
  jpeg: string | null;
  status: string;
  points: number;
}

export interface Score {
  name: string;
  seats: number[];
  before: number;
  after: number;
}

/** The beat on show. */
export interface Show {
  id: string;
  round: number;
  index: number;
  count: number;
  kind: string;
  seat: number;
  elapsed_s: number;
  lands_s: number;
  is_stopped: boolean;
  is_paused: boolean;
  word: string | null;
  outcome: string | null;
  slips: Slip[];
  things: { name: string; box: number[] }[];
  line: string | null;
  lead_line: string | null;
  scores: Score[];
  leader_before: number | null;
  leader: number | null;
  is_secret: boolean;
  sound: string | null;
}

export interface Picture {
  round: number;
  url: string;
  width: number;
  height: number;
  spot: [number, number] | null;
  may_point: boolean;
}

export interface Award {
  seat: number;
  name: string;
  title: string;
  line: string;
  crop: string | null;
}

export interface OwnRound {
  round: number;
  letter: string;
  is_revealed: boolean;
  stage: string;
  photo: string;
  sheet: string;
  late: "waiting" | "admitted" | "left_out" | "nothing_new" | null;
}

export interface Own {
  rounds: OwnRound[];
  may_enter_round: boolean;
  may_release: boolean;
  asked: { round: number; text: string; answers: { act: string; label: string }[] } | null;
}

export type Recap = Omit<import("./recap-card.js").Recap, "atMs" | "finds" | "awards"> & {
  awards: Award[];
  finds: { seat: number; name: string; text: string; crop: string | null }[];
};

export interface Update {
  version: string;
  seat: number | null;
  left_s: number;
  is_running: boolean;
  is_in_suspense: boolean;
  has_camera: boolean;
  notice: { id: string; text: string; is_warning: boolean } | null;
  game: Game;
  picture_source: "box" | "built_in" | "own";
  picture: Picture | null;
  show: Show | null;
  own: Own | null;
  question: Question | null;
  recap: Recap | null;
}

/** What api.js throws. */
export interface Refusal {
  code: string;
  retryS: number;
  flaw?: string | null;
  limit?: number | null;
}
