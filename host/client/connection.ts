/** The line to the server. Everything passes through JSON and is answered later (foundry.md 3.3). */
import type { Loose } from "../shared/objects.ts";
import type { Push, Request } from "../shared/protocol.ts";
import { activity, boot, guarded, report, track } from "./strictness.ts";

type Handlers = {
  [Type in Exclude<Push["type"], "welcome" | "reply">]: (push: Extract<Push, { type: Type }>) => unknown;
};

const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
const early: Push[] = [];
let handlers: Handlers | undefined;
let line: WebSocket;
let lastId = 0;

function receive(push: Push): void {
  if (push.type === "welcome") return;
  if (push.type !== "reply" && !handlers) return void early.push(push);
  if (push.type !== "reply") activity.started++;
  const result =
    push.type === "reply"
      ? push.result
      : guarded(`Handling a ${push.type}:`, () => handlers![push.type](push as never));
  if (!("id" in push) || push.id === undefined) return;
  if (push.type === "reply" && push.error) waiting.get(push.id)?.reject(new Error(push.error));
  else waiting.get(push.id)?.resolve(result);
  waiting.delete(push.id);
}

export function connect(): Promise<Extract<Push, { type: "welcome" }>> {
  line = new WebSocket(`ws://${location.host}/?user=${boot.userId}`);
  return new Promise((resolve, reject) => {
    line.addEventListener("close", () => reject(new Error("The host closed the connection")));
    line.addEventListener("message", ({ data }) => {
      const push: Push = JSON.parse(data);
      if (push.type === "welcome") resolve(push);
      else receive(push);
    });
  });
}

/** What arrived while the world was being built is handled now, in order. */
export function listen(given: Handlers): void {
  handlers = given;
  for (const push of early.splice(0)) receive(push);
}

export function request<T = Loose>(message: Request): Promise<T> {
  const id = ++lastId;
  line.send(JSON.stringify({ ...message, id }));
  const answer = new Promise<T>((resolve, reject) => waiting.set(id, { resolve, reject }));
  return message.type === "ping" ? answer : track(answer);
}

type Listener = (payload: Loose, senderId: string) => unknown;
export const socketListeners = new Map<string, Listener[]>();

/** `game.socket`: reaches other clients only, and adds the true sender (foundry.md 3.7). */
export const socket = {
  connected: true,
  on(event: string, listener: Listener): void {
    socketListeners.set(event, [...(socketListeners.get(event) ?? []), listener]);
  },
  off(event: string, listener?: Listener): void {
    socketListeners.set(event, socketListeners.get(event)?.filter((each) => listener && each !== listener) ?? []);
  },
  emit(event: string, payload: unknown, options?: { recipients?: string[] }): void {
    request({ type: "socket", event, payload, recipients: options?.recipients }).catch(report);
  },
};
