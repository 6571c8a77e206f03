// What a game tells the shared hazards. The timers, cards, links and buttons are the same in every game.
import type { ActorView } from "../data/documents.ts";
import type { Settings } from "../data/settings.ts";
import type { Result } from "../history/effects.ts";
import type { Change } from "../history/stored.ts";
import type { Cost, Outcome, Plan, PlanContext } from "../rolls/action.ts";
import type { Dice } from "../rolls/dice.ts";
import { t, type Text } from "../view/text.ts";
import type { Moment } from "../world/timer-kinds.ts";
import type { Affliction, Course } from "./fields.ts";

/** What one step of a hazard does. Its results are applied at once, and without `next` the hazard is over. */
export interface Step<S> extends Pick<Outcome, "checks" | "lines" | "results"> {
  changes?: Change[];
  next?: { after: number; name?: Text; penalty?: number; state?: S };
}

export type Stepper<A, S> = (course: Course<S>, moment: Moment<A>) => Step<S> | Promise<Step<S>>;

export type Untitled = Omit<Plan, "title">;

/** The cost that starts a poison or disease. Its first step comes `after` so many seconds. */
export type Catching<S> = (after: number, state: S, penalty?: number) => Cost;

export interface AfflictionRules<A, S> {
  type: string;
  /** Its numbers, in a line. */
  describe(item: Affliction): Text;
  /** The roll that an exposure calls for. */
  expose(context: PlanContext<A>, item: Affliction, catching: Catching<S>): Untitled;
  step(course: Course<S>, moment: Moment<A>): Step<S> | Promise<Step<S>>;
}

export interface Flame {
  source: string;
  /** It is on the victim, and burns until it is put out. */
  clings?: boolean;
  penalty?: number;
  /** The actions that putting it out takes, where they are more than one. */
  actions?: number;
}

export interface FireRules<A> {
  flames(settings: Settings): Flame[];
  /** The chance of harm in a round, where that is rolled for. */
  risk?(actor: A): Pick<Plan, "breakdown" | "chance" | "chanceLabel">;
  /** One round in it. */
  burn(actor: A, source: string, dice: Dice): Promise<Outcome>;
  /** The roll to put out one's clothes. `out` is what a success brings. */
  putOut(context: PlanContext<A>, out: Outcome): Untitled;
}

export interface Breath {
  effort: "resting" | "moving" | "fighting";
  deep: boolean;
}

/** A state counts in `out` the steps since its victim passed out. */
export interface DrowningRules<A, S> {
  /** Whether a breath taken in time makes a difference. */
  deepBreath?: boolean;
  /** How long breath lasts, in seconds. */
  breath(actor: A, how: Breath): number;
  /** The state when breath has just run out, and each step from then on. */
  airless: S;
  step(course: Course<S>, moment: Moment<A>): Step<S> | Promise<Step<S>>;
  /** What reaching air does for someone who has passed out. */
  revived(actor: A): Change[];
  /** One roll to stay afloat, and the seconds to the next. */
  swim?(moment: Moment<A>): Promise<Step<never> & { after: number; sinks?: boolean }>;
}

export const NEEDS = ["food", "water", "littleWater"] as const;
export type Need = (typeof NEEDS)[number];

/** `toll` joins the penalty. */
type Toll = Step<never> & { toll?: number };

export interface HungerRules<A> {
  /** The seconds between steps, for each want that the game knows. */
  every: Partial<Record<Need, number>>;
  /** What a step does after `without` seconds, when hunger and thirst together have a penalty of `suffered`. */
  want(lack: { need: Need; without: number; suffered: number }, moment: Moment<A>): Toll | Promise<Toll>;
  /** How much of the penalty a day of plenty takes away, and what that gives back. */
  relief(need: Need, penalty: number): { eased: number; changes?: Change[] };
}

export interface FallRules<A> {
  unit: "ft" | "yd";
  /** What one can land on, each named by `hazard.landing.<name>`. The first is the usual ground. */
  landings: readonly string[];
  plan(context: PlanContext<A>, height: number, landing: string): Untitled;
}

export interface HazardRules<A extends ActorView = ActorView> {
  by(actor: ActorView): actor is A;
  /** In seconds. */
  round: number;
  isDead(actor: A): boolean;
  /** Makes a plan take the actor's turn. */
  takingTurn(context: PlanContext<A>, plan: Plan): Plan;
  /** What a penalty comes to, in the game's words. */
  penaltyText(course: Course): Text;
  /** Reads damage as the game writes it, or refuses. */
  damage(text: string): { label: Text; plan(context: PlanContext<A>): Untitled };
  remedy(does: "heal" | "refresh" | "staunch", target: A, amount: number): Result;
  affliction: AfflictionRules<A, unknown>;
  fall: FallRules<A>;
  fire: FireRules<A>;
  drowning: DrowningRules<A, unknown>;
  hunger: HungerRules<A>;
}

/** The fall of someone who can fly. */
export const borneUp = { resolve: () => ({ verdict: { label: t("hazard.fall.flies"), tone: "good" as const } }) };
