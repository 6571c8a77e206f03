import { t } from "../../../rules/core/index.ts";
import { bodyPart, TriskeleWindow } from "../window.ts";
import { actions } from "../drawing/actions.ts";
import { inform, say } from "../../words.ts";
import { reportOf, tally, type Finding } from "./report.ts";
import { runSelfTest } from "./run.ts";

class SelfTestWindow extends TriskeleWindow {
  static override DEFAULT_OPTIONS = {
    id: "triskele-self-test",
    classes: ["triskele-self-test"],
    position: { width: 560, top: 80 },
    window: { title: "TRISKELE.menu.selfTest.name", icon: "fa-solid fa-stethoscope" },
    actions: actions<SelfTestWindow>({
      start() {
        return this.#run();
      },
      async copyReport() {
        await game.clipboard.copyPlainText(reportOf(this.#findings ?? []));
        inform(t("selfTest.copied"));
      },
    }),
  };
  static override PARTS = bodyPart("apps/self-test");

  /** The check under way. */
  #step: string | undefined;
  #findings: Finding[] | undefined;

  async #run(): Promise<void> {
    if (this.#step) return;
    this.#findings = undefined;
    try {
      this.#findings = await runSelfTest((step) => {
        this.#step = step;
        void this.render();
      });
    } finally {
      this.#step = undefined;
      await this.render({ force: true });
    }
  }

  protected override view(): object {
    const findings = this.#findings;
    const tallied = tally(findings ?? []);
    const failed = tallied.failed.length;
    const count = tallied.passed.length + failed;
    return {
      running: this.#step && say(t("selfTest.running", { step: this.#step })),
      result: findings && {
        tone: failed ? "bad" : "good",
        verdict: say(failed ? t("selfTest.failed", { failed, count }) : t("selfTest.passed", { count })),
        figures: (["passed", "failed", "skipped"] as const).map((kind) => ({
          label: say(t(`selfTest.count.${kind}`)),
          value: { text: tallied[kind].length },
        })),
        report: reportOf(findings),
      },
    };
  }
}

let shown: SelfTestWindow | undefined;

export async function openSelfTest(): Promise<void> {
  await (shown ??= new SelfTestWindow()).render({ force: true });
}
