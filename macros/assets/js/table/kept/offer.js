// An encounter that came by a link. It takes the page's place, and changes nothing until it is accepted.
import { find } from "../../dom.js";
import { asPresent } from "../seats.js";
import { blankCreature, FormatError, sameTexts } from "../storage/format.js";
import { fighting, inBrief, nameFor, puttingOn } from "./encounters.js";
import { LINK_START, readFragment } from "./links.js";

/** @import { Engine } from "../../runtime/engine.js" */
/** @import { Creature, Side, Texts } from "../storage/format.js" */
/** @import { Pattern, Table } from "../table.js" */
/** @import { Sent } from "./links.js" */

const CHANNEL = "offer";

export class Offer {
  #panel;
  #page;
  #table;
  #engine;
  #setSwitches;
  /** The page's example, as JSON. */
  #example;
  /** @type {Sent | undefined} */
  #sent;

  /**
   * @param {HTMLElement} page
   * @param {Table} table
   * @param {Engine} engine
   * @param {(switches: Texts) => void} setSwitches
   */
  constructor(page, table, engine, setSwitches) {
    this.#page = page;
    this.#panel = find(page, "[data-offer]");
    this.#example = page.querySelector("[data-takes]")?.getAttribute("data-takes") ?? "[]";
    this.#table = table;
    this.#engine = engine;
    this.#setSwitches = setSwitches;
    this.#part("keep").addEventListener("click", () => this.#accept(false));
    this.#part("use").addEventListener("click", () => this.#accept(true));
    this.#part("close").addEventListener("click", () => this.#close());
    addEventListener("hashchange", this.#follow);
    this.#follow();
  }

  release() {
    removeEventListener("hashchange", this.#follow);
    this.#engine.cancel(CHANNEL);
  }

  /** @param {string} name */
  #part(name) {
    return find(this.#panel, `[data-offer-${name}]`);
  }

  #follow = async () => {
    const { hash } = location;
    this.#sent = undefined;
    this.#engine.cancel(CHANNEL);
    this.#panel.hidden = !hash.startsWith(LINK_START);
    for (const name of ["about", "fault", "odds", "effect"]) this.#part(name).replaceChildren();
    this.#part("name").textContent = "An encounter from a link";
    this.#part("keep").hidden = this.#part("use").hidden = true;
    if (this.#panel.hidden) return;
    try {
      const sent = await readFragment(this.#table.rules.game, hash);
      if (hash === location.hash && this.#panel.isConnected) this.#show(sent);
    } catch (error) {
      if (hash === location.hash) this.#refuse(error);
    }
  };

  /** @param {unknown} error */
  #refuse(error) {
    if (!(error instanceof FormatError)) throw error;
    this.#part("fault").textContent = `This link ${error.message} Your table is as it was.`;
  }

  /**
   * The link's own party, or else the reader's, or else that of the page's example.
   * @param {Sent} sent
   * @returns {[whose: string, party: Creature[]]}
   */
  #partyFor({ party }) {
    const own = fighting(this.#table, "you").filter(({ name }) => name);
    if (party.length || own.length) return party.length ? ["Its party", party] : ["Your party", own];
    /** @type {{ side: Side, count: number, pattern: Pattern }[]} */
    const listed = JSON.parse(this.#example);
    const sample = listed
      .filter(({ side }) => side === "you")
      .flatMap(({ count, pattern }) => Array(count).fill({ ...blankCreature("", "you"), ...pattern }));
    return ["You have no party yet, so this is for an example", sample];
  }

  /** @param {Sent} sent */
  #show(sent) {
    const { rules, store } = this.#table;
    const { name, encounter, rulings } = sent;
    const [whose, party] = this.#partyFor(sent);
    const odds = this.#part("odds");
    this.#sent = sent;
    this.#part("name").textContent = name;
    this.#part("about").textContent =
      `From a link. Foes: ${inBrief(encounter.foes)}. ${party.length ? `${whose}: ${inBrief(party)}.` : ""}`;
    this.#part("effect").textContent = [
      "Nothing of yours has changed.",
      `If you put it on the table, your ${sent.party.length ? "party and foes" : "foes"} are set aside.`,
      store.table.run ? "That also ends the fight that is under way." : "",
      sameTexts(rulings, store.table.rulings) ? "" : "These odds use its sender's rulings, and yours differ.",
    ].join(" ");
    this.#part("keep").hidden = this.#part("use").hidden = false;
    odds.textContent = "Working it out…";
    const creatures = [...party, ...encounter.foes].map((each, at) => ({
      ...asPresent(rules, each),
      id: String(at),
      sources: {},
    }));
    const stages = [{ name, switches: encounter.switches }];
    const request = {
      calculator: rules.game,
      view: "offer",
      given: Object.entries(rulings),
      creatures,
      stages,
    };
    this.#engine
      .ask(CHANNEL, request, ({ slots, done }) => {
        odds.ariaBusy = String(!done);
        if (slots.offer) odds.innerHTML = slots.offer;
      })
      .catch((error) => odds.replaceChildren(error.message));
  }

  /** @param {boolean} putsOn */
  #accept(putsOn) {
    if (!this.#sent) return;
    const { encounter, party } = this.#sent;
    const name = nameFor(this.#table, this.#sent.name, encounter);
    try {
      const steps = putsOn ? puttingOn(this.#table, [...party, ...encounter.foes], encounter.switches) : [];
      this.#close();
      if (putsOn) this.#setSwitches(encounter.switches);
      this.#table.change(`Kept ${name} from a link`, [{ encounters: { [name]: encounter } }, ...steps]);
      if (!putsOn) find(this.#page, "[data-kept] h2").focus();
    } catch (error) {
      this.#refuse(error);
    }
  }

  #close() {
    history.replaceState(history.state, "", location.href.split("#")[0]);
    this.#follow();
    Object.assign(find(this.#page, "h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  }
}
