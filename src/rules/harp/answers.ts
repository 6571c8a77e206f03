import { field, type Action } from "../core/index.ts";

/** Spread into the input of an action that is given to `withAnswers`. */
export const answersInput = { answers: field.data<Record<string, unknown>>() };

/** Lets a plan read all that its dialog holds, as the input `answers`, before it has asked. */
export const withAnswers = (action: Action): Action => ({
  ...action,
  plan: ({ input, ...context }) => action.plan({ ...context, input: { ...input, answers: input } }),
});
