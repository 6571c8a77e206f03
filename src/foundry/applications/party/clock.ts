import { typedNumber } from "../../../rules/core/rolls/ask.ts";
import { DAY, HOUR, MINUTE, refuse, t, type Game, type Play } from "../../../rules/core/index.ts";
import type { Wiring } from "../drawing/wiring.ts";
import { selectView } from "../forms/controls.ts";
import { dateOf, hasModuleCalendar } from "../../data/calendar.ts";
import { say } from "../../words.ts";

const UNITS = ["rounds", "minutes", "hours", "days"] as const;
type Unit = (typeof UNITS)[number];

/** What is typed beside the Pass button. */
export interface Wait {
  amount: string;
  unit: Unit;
}

const SHORTCUTS: [number, Exclude<Unit, "rounds">][] = [
  [10, "minutes"],
  [1, "hours"],
  [8, "hours"],
  [1, "days"],
];

export function timeOfDay(now: number): string {
  const seconds = now - Math.floor(now / DAY) * DAY;
  const parts = [seconds / HOUR, (seconds % HOUR) / MINUTE, ...(seconds % MINUTE >= 1 ? [seconds % MINUTE] : [])];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** Moves Foundry's clock. Timers follow it by themselves. */
export function passTime(rules: Game, { amount, unit }: { amount: string; unit: string }): Promise<unknown> {
  const lengths: Record<string, number> = { rounds: rules.roundSeconds, minutes: MINUTE, hours: HOUR, days: DAY };
  const count = typedNumber(amount, t("party.amount")) || refuse(t("party.noAmount"));
  return game.time.advance(Math.round(count * (lengths[unit] ?? 0)));
}

/** The date, and the controls that move the clock. */
export function clockView(play: Play, wait: Wait, wiring: Wiring): object {
  const now = game.time.worldTime;
  const label = say(t("party.amount"));
  return {
    date: say(dateOf(play, now)),
    settable: !hasModuleCalendar(),
    time: timeOfDay(now),
    shortcuts: SHORTCUTS.map(([count, unit]) => ({
      label: `+${say(t(`duration.${unit}`, { count }))}`,
      count,
      unit,
    })),
    amount: {
      label,
      name: "amount",
      number: true,
      text: wait.amount,
      input: wiring.change(({ value }) => (wait.amount = value)),
    },
    unit: {
      label: say(t("party.unitLabel")),
      name: "unit",
      groups: selectView(
        UNITS.map((value) => ({ value, label: t(`party.unit.${value}`) })),
        wait.unit,
      ),
      input: wiring.change(({ value }) => (wait.unit = UNITS.find((unit) => unit === value) ?? wait.unit)),
    },
  };
}
