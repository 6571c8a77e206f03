import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export function seededDice(seed: number) {
  const generator = xoroshiro128plus(seed);
  return { roll: async (count, sides) => Array.from({ length: count }, () => uniformInt(generator, 1, sides)) };
}

/** Dice that show the faces queued for their size. With none left they throw, unless there is a `fallback`. */
export function scriptedDice(fallback?) {
  const queues = new Map<number, number[]>();
  return {
    /** Each throw so far, as [sides, faces]. */
    thrown: [],
    queue(die: string, ...faces: number[]) {
      const sides = Number(die.slice(1));
      queues.set(sides, [...(queues.get(sides) ?? []), ...faces]);
      return this;
    },
    async roll(count, sides) {
      const faces = queues.get(sides)?.splice(0, count) ?? [];
      if (faces.length < count && !fallback)
        throw new Error(`The rules threw ${count}d${sides}, and the test queued too few`);
      if (faces.length < count) faces.push(...(await fallback.roll(count - faces.length, sides)));
      this.thrown.push([sides, faces]);
      return [...faces];
    },
  };
}
