import { DAY, t, timerKind, type ActorView, type Change, type Text } from "../../core/index.ts";

/** The world day that a moment falls in. */
export const dayOf = (now: number): number => Math.floor(now / DAY);

/** One use of an adder or tattoo. It is forgotten at midnight. */
export const dailyUse = timerKind<{ item: string }>("harp.dailyUse");

export const usesLeft = (actor: ActorView, item: { id: string }, each: number, now: number): number =>
  Math.max(0, each - dailyUse.on(actor).filter(({ data, ends }) => data.item === item.id && (ends ?? 0) > now).length);

export const useToday = (id: string, item: { id: string; name: string }, now: number): Change =>
  dailyUse.start(id, {
    label: item.name,
    now,
    lasts: (dayOf(now) + 1) * DAY - now,
    hidden: true,
    data: { item: item.id },
  });

export const ofTotal = (left: number, total: number): Text => t("harp.magicSheet.ofTotal", { left, total });
