import { type Contest, propose } from "../match/matcher.js";
import type { NormalRule } from "../match/normal-rules.js";
import type { Work } from "./work.js";

/** Short pieces fit most patterns. Long ones part the rules that differ only in digits, which have few short ones. */
const PIECE_LENGTHS = [3, 5];
/** A longer piece is tried once every shorter one holds this many rules. */
const CROWDED = 4;

/** Files each rule under its rarest literal piece, so that a path meets only the rules whose piece it holds. */
export class PieceIndex {
  readonly #rulesByPiece: Map<string, NormalRule[]> = new Map();
  readonly #lengthsInUse: Set<number> = new Set();

  /** Returns false for a rule whose literal text is too short. */
  add(rule: NormalRule): boolean {
    const literals = rule.pattern.split(/[*$]/);
    let rarest = "";
    let load = Infinity;
    for (const length of PIECE_LENGTHS) {
      for (const literal of load < CROWDED ? [] : literals) {
        for (let end = length; end <= literal.length && load > 0; end++) {
          const piece = literal.slice(end - length, end);
          const filed = this.#rulesByPiece.get(piece)?.length ?? 0;
          if (filed < load) [rarest, load] = [piece, filed];
        }
      }
    }
    if (!rarest) return false;
    if (!this.#rulesByPiece.get(rarest)?.push(rule)) this.#rulesByPiece.set(rarest, [rule]);
    this.#lengthsInUse.add(rarest.length);
    return true;
  }

  proposeTo(contest: Contest, work: Work): void {
    if (this.#lengthsInUse.size === 0) return;
    const { path, folded } = contest;
    const text = folded === path ? path.chars : path.chars + folded.chars;
    const met = new Set<NormalRule[]>();
    for (const length of this.#lengthsInUse) {
      work.spend(text.length * 3);
      for (let end = length; end <= text.length; end++) {
        const rules = this.#rulesByPiece.get(text.slice(end - length, end));
        if (rules) met.add(rules);
      }
    }
    for (const rules of met) {
      work.spend(rules.length * 5);
      for (const rule of rules) propose(contest, rule);
    }
  }
}
