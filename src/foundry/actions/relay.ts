import { Refusal, refuse, t, type Text } from "../../rules/core/index.ts";

const CHANNEL = "system.triskele";
const PATIENCE_MS = 15_000;

type Packet = { id: string; to: string } & ({ job: string; data: unknown } | { result?: unknown; refusal?: Text });
type Handler = (data: never, sender: User.Stored) => Promise<unknown>;

const handlers = new Map<string, Handler>();
const waiting = new Map<string, { gm: string; settle: (packet: { result?: unknown; refusal?: Text }) => void }>();
let queue: Promise<unknown> = Promise.resolve();

/** Runs work after all that was queued before it, so that two writes to one actor both count. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/**
 * Defines work that runs in turn on the active GM's client, or on the caller's when no GM is connected. `data` comes
 * from another client, so `run` must check it against `sender`, whom the server names.
 */
export function gmJob<D, R>(job: string, run: (data: D, sender: User.Stored) => Promise<R>): (data: D) => Promise<R> {
  handlers.set(job, run);
  return async (data) => {
    const gm = game.users.activeGM;
    if (!gm?.id || gm.isSelf) return inTurn(() => run(data, game.user));
    const [id, to] = [foundry.utils.randomID(), gm.id];
    const { result, refusal } = await new Promise<{ result?: unknown; refusal?: Text }>((resolve) => {
      const timer = setTimeout(() => settle({ refusal: t("refusal.timedOut") }), PATIENCE_MS);
      const settle = (answer: { result?: unknown; refusal?: Text }) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(answer);
      };
      waiting.set(id, { gm: to, settle });
      game.socket.emit(CHANNEL, { id, to, job, data } satisfies Packet);
    });
    return refusal ? refuse(refusal) : (result as R);
  };
}

async function receive(packet: Packet | undefined, senderId: string): Promise<void> {
  const sender = game.users.get(senderId);
  if (!sender || packet?.to !== game.user.id) return;
  if (!("job" in packet)) {
    const caller = waiting.get(packet.id);
    if (caller?.gm === senderId) caller.settle(packet);
    return;
  }
  const run = handlers.get(packet.job);
  if (!run || !game.user.isGM) return;
  const answer = await inTurn(() => run(packet.data as never, sender)).then(
    (result) => ({ result }),
    (error: unknown) => {
      if (error instanceof Refusal) return { refusal: error.reason };
      console.error(error);
      return { refusal: t("refusal.gmFailed") };
    },
  );
  game.socket.emit(CHANNEL, { id: packet.id, to: senderId, ...answer } satisfies Packet);
}

export function registerRelay(): void {
  game.socket.on(CHANNEL, (packet: Packet | undefined, senderId: string) => void receive(packet, senderId));
  Hooks.on("userConnected", (user, connected) => {
    for (const { gm, settle } of waiting.values())
      if (!connected && gm === user.id) settle({ refusal: t("refusal.timedOut") });
  });
}
