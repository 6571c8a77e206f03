// `npm run types` checks this file: a term compiles only with a rule that has a sentence.
import { expectTypeOf } from "vitest";
import type { Term, TermRule } from "../../src/rules/core/rolls/breakdown.ts";

expectTypeOf<Term["source"]>().toEqualTypeOf<TermRule>();
expectTypeOf<"HP-09" | "harp-ranks">().toExtend<TermRule>();
expectTypeOf<"no-such-rule">().not.toExtend<TermRule>();
expectTypeOf<undefined>().not.toExtend<TermRule>();
