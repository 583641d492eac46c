import { text } from "../site.js";
import { written, writtenOut } from "./lettering.js";
import { markOf } from "./marks.js";
import { present } from "./present.js";

/**
 * Why a chain was a miss: the rule that it broke, the slip behind it, or what it made.
 * @param {import("./contract.js").State} state
 * @param {Extract<import("./rules.js").ChainEvent, {type: "miss"}>} miss
 * @param {boolean} sawTotal
 */
export function causeOfMiss(state, { chain, value, near }, sawTotal) {
  const { stage, targets, rules } = state;
  if (near) {
    return text(`chain.miss_${near.rule}`, {
      value: present(stage, near.target).label,
      count: targets[near.target].tiles ?? 0,
      used: chain.length,
      mark: markOf(stage, near.target)?.name ?? "",
    });
  }
  const cleared = targets.some((target) => target.done && target.value === value);
  const made = { value: written(stage, value), chain: writtenOut(state, chain) };
  const slip = !cleared && !stage.ask && slipBehind(state, value);
  if (slip) return text(`chain.miss_${slip.kind}`, { ...made, target: slip.label });
  // A pair is a fact to learn, so a wrong one is told in full.
  if ((sawTotal && stage.max_chain > 2) || !rules.operation.signBefore)
    return text(cleared ? "chain.repeat" : "chain.miss", made);
  return text(cleared ? "chain.made_again" : "chain.made", made);
}

/**
 * The misreading of an open target that would make a player try this value.
 * @param {import("./contract.js").State} state
 * @param {import("./contract.js").Value} value
 */
function slipBehind({ stage, targets }, value) {
  const tried = String(value);
  for (const [index, { done, value: wanted, prompt = "" }] of targets.entries()) {
    const { kind, label } = present(stage, index);
    const word = typeof wanted === "string" ? wanted : "";
    const slips = {
      question: kind === "question" && prompt.split(/\D+/).includes(tried),
      jumble: kind === "jumble" && prompt === tried,
      backward: [...word].reverse().join("") === tried,
      unfinished: !kind && word.startsWith(tried),
    };
    const slip = Object.entries(slips).find(([, fits]) => fits);
    if (slip && !done) return { kind: slip[0], label };
  }
}
