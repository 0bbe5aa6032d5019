// Talks to a learning platform, by the SCORM 1.2 run-time interface.
import { mark } from "../../marker";
import { boxesOf, inWords } from "../../marker/parts";
import type { Go } from "../sheet";

const LONGEST_RESPONSE = 255;

type Call = "Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish";
type Api = Record<`LMS${Call}`, (...parts: string[]) => unknown>;

/** It is on a frame around this page, or around the page that opened it. */
function findApi(): Api | undefined {
  for (const start of [window, window.top?.opener]) {
    for (let frame = start; frame; frame = frame === frame.parent ? undefined : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {} // a frame from another site
    }
  }
  return undefined;
}

function clock(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

function fitted(text: string): string {
  const short = text.replace(/\s*\n\s*/g, "; ").slice(0, LONGEST_RESPONSE);
  return short.replace(/\p{Cs}$/u, "");
}

function rightAnswer({ variant: { marking } }: Go): string {
  return boxesOf(marking)
    .map((box) => ("answer" in box ? box.answer.replace(/^(-?\d+)\/1$/, "$1") : ""))
    .join("\n");
}

export class Platform {
  private api = findApi();
  private began = Date.now();
  private isOpen = String(this.api?.LMSInitialize("")) === "true";
  private isRefused = false;

  /** False outside a platform, when it is only showing earlier work, and after `finish`. */
  get isSaving(): boolean {
    return this.isOpen && this.get("cmi.core.lesson_mode") !== "review";
  }

  get(name: string): string {
    return this.isOpen ? String(this.api?.LMSGetValue(name) ?? "") : "";
  }

  set(values: Record<string, string | number>): void {
    for (const [name, value] of Object.entries(values))
      if (String(this.api?.LMSSetValue(name, String(value))) !== "true") this.isRefused = true;
  }

  /** The type is "fill-in", since no other takes a fraction. False if the platform does not take it. */
  report(go: Go, tryNumber: number): boolean {
    const count = this.get("cmi.interactions._count");
    if (!/^\d+$/.test(count)) return false;
    const response = go.answer.history[tryNumber - 1] ?? go.answer.response;
    const { status, parts } = mark(go.variant.marking, response);
    const isPartlyRight = parts?.some((each) => each?.status === "right");
    const fields = {
      id: `Q${go.variant.id}-try${tryNumber}`,
      type: "fill-in",
      time: new Date().toTimeString().slice(0, 8),
      "correct_responses.0.pattern": fitted(rightAnswer(go)),
      weighting: String(Number(tryNumber === 1)),
      student_response: fitted(inWords(go.variant.marking, response)),
      result: status === "right" ? "correct" : isPartlyRight ? "neutral" : "wrong",
    };
    const results = Object.entries(fields).map(([name, value]) =>
      String(this.api?.LMSSetValue(`cmi.interactions.${count}.${name}`, value)),
    );
    return results[0] === "true";
  }

  /** Whether the platform took all that was set since the last time. */
  commit(): boolean {
    const spent = clock((Date.now() - this.began) / 1000);
    // A platform that is not told "suspend" may start afresh, which would give a second first answer.
    this.set({ "cmi.core.exit": "suspend", "cmi.core.session_time": spent });
    const isKept = String(this.api?.LMSCommit("")) === "true" && !this.isRefused;
    this.isRefused = false;
    return isKept;
  }

  finish(): void {
    if (this.isOpen) this.api?.LMSFinish("");
    this.isOpen = false;
  }
}
