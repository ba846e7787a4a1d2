// Tabs without a table: the page's own record and engine, on a stand-in for storage and history.
async () => {
  const words = await import("/words/say.js");
  words.useCatalogue((await (await fetch("/words/en.json")).json()).entries);
  const page = {};
  for (const [folder, names] of Object.entries({
    app: ["arrival", "dealer", "looking"],
    engine: ["engine"],
    game: ["session", "statistics"],
    storage: ["archive", "backup", "place", "settings", "store"],
  })) {
    for (const name of names) Object.assign(page, await import(`/${folder}/${name}.js`));
  }
  const engine = await page.loadEngine();
  const note = { tell() {}, warn() {}, preface() {}, withdraw() {}, hush() {} };

  class Shelf {
    getItem(key) {
      return this[key] ?? null;
    }
    setItem(key, text) {
      if (this === shared && full) throw new DOMException("", "QuotaExceededError");
      this[key] = text;
    }
    removeItem(key) {
      delete this[key];
    }
  }
  const shared = new Shelf();
  let full = false;

  class Tab {
    own = new Shelf();
    entries = [];

    async load(query = "") {
      this.session?.release();
      full = false;
      const { entries } = this;
      const history = {
        get state() {
          return entries.at(-1);
        },
        replaceState: (state) => entries.splice(-1, 1, state),
      };
      const store = new page.Store(() => shared);
      const archive = new page.Archive(store, engine);
      const other = tabs.find((tab) => tab !== this);
      archive.attempts.releaseAllBut((tab) => tab === other.archive?.attempts.tab);
      const parts = { engine, archive, store, note, settings: new page.Settings(store) };
      const place = new page.Place(history, new page.Store(() => this.own), archive);
      const { attempt, look } = await page.arrive(query, place, parts);
      const session = new page.Session(engine, archive, attempt);
      session.changed.listen(() => place.remember(session));
      Object.assign(this, parts, { session, dealer: new page.Dealer(session, parts) });
      this.coach = { review: (at) => session.look("review", { ...at, cursor: 0 }) };
      this.commands = {
        ...page.lookingCommands(this),
        undo: () => session.undo(),
        redo: () => session.redo(),
        hint: () => session.markHinted(),
        new: () => this.dealer.newDeal(),
      };
      session.begin(look);
    }

    go(query) {
      this.entries.push(null);
      return this.load(query);
    }

    back() {
      this.entries.pop();
      return this.load();
    }

    get waiting() {
      return this.archive.unfinished().filter(({ id }) => id !== this.session.attempt.id);
    }

    reload = () => this.load();
    command = (name) => this.commands[name]();
    play = (move) => this.session.play(move);
    restore = (index) => this.dealer.restore(this.waiting[index]);
    fill_storage = (filled) => (full = filled);

    review_last_result() {
      const [{ line, ...setup }] = this.archive.pastGames();
      this.coach.review({ spot: { ...setup, moves: [] }, line });
    }

    export() {
      this.session.saveDetails();
      return page.backupText(this);
    }

    async take_in(text) {
      page.takeIn(await page.readBackup(new Blob([text]), this.archive), this);
    }

    read() {
      this.session.sync();
      const { spot, looking, attempt } = this.session;
      return {
        deal: spot.deal,
        moves: spot.moves,
        listed: this.waiting.length + attempt.others.length,
        looking: Boolean(looking),
        figures: page.summarise(this.archive.resultsOf(spot.game), "2027-01-01"),
      };
    }
  }
  const tabs = [new Tab(), new Tab()];
  window.ask = async (index, name, argument) => {
    const answer = await tabs[index][name](argument);
    return JSON.stringify([answer, tabs.map((tab) => tab.session && tab.read())]);
  };
};
