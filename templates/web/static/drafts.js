// The games that were worked on in this browser. Each is one draft in storage, which all tabs and pages share.
// A draft that storage will not take is held by its tab instead.

const drafts = (() => {
  const PREFIX = "draft.";
  const FORMER_KEY = "editor"; // where version 1.0.0 kept its one game
  const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);

  function begun(facts) {
    return {
      id: newId(),
      saved: facts.text, // the text that the user can get again elsewhere
      original: "", // the bytes and the name of an opened file
      name: "",
      title: "",
      past: [], // texts, for undo and redo
      future: [],
      edits: [], // asked for, but not yet in the text
      choices: [], // for printing
      worked: 0, // when; 0 while it was only looked at
      ...facts,
    };
  }

  function stored(id) {
    const draft = fromJson(host.local.get(PREFIX + id));
    return typeof draft?.text === "string" ? begun({ ...draft, id }) : null;
  }

  const storedIds = () => host.local.keys().filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const write = (draft) => host.local.set(PREFIX + draft.id, JSON.stringify(draft));
  const isUnsaved = (draft) => draft.text !== draft.saved || draft.edits.length > 0;
  const isOwn = (draft) => isUnsaved(draft) || !!draft.original || draft.past.length + draft.future.length > 0;

  // By id: a draft, and the stored text that it is `ahead` of.
  const held = () => fromJson(host.held()) ?? {};
  const areAtRisk = (some = held()) => Object.values(some).some(({ draft }) => isUnsaved(draft));
  function hold(id, entry) {
    const some = JSON.stringify({ ...held(), [id]: entry });
    if (entry || id in held()) host.hold(some, areAtRisk(fromJson(some)));
  }

  const get = (id) => held()[id]?.draft ?? stored(id);

  // The one last worked on comes first.
  function all() {
    const ids = new Set([...storedIds(), ...Object.keys(held())]);
    return [...ids].map(get).filter(Boolean).sort((a, b) => b.worked - a.worked);
  }

  // Gives the draft as it is now kept.
  function put(draft) {
    const own = held()[draft.id], shared = stored(draft.id)?.text;
    if (own && shared !== undefined && own.ahead !== shared) { // another tab has gone on from the stored one: both stay
      hold(draft.id);
      return put({ ...draft, id: newId() });
    }
    const written = write(draft) ? draft : squeezed(draft);
    hold(draft.id, written ? undefined : { draft, ahead: shared });
    return written ?? draft;
  }

  // In a full storage, steps of undo give way to games: first those of other games, and never the last one.
  function squeezed(draft) {
    for (const other of storedIds().map(stored)) {
      if (other?.past.length > 1 && other.id !== draft.id) write({ ...other, past: other.past.slice(-1) });
    }
    for (let steps = draft.past.length || 1; steps; steps >>= 1) {
      const shorter = { ...draft, past: draft.past.slice(-steps) };
      if (write(shorter)) return shorter;
    }
  }

  function forget(id) {
    host.local.set(PREFIX + id, null);
    hold(id);
  }

  // A catalogue game that was opened and not changed is kept only until another is.
  const tidy = (newest) => all().filter((draft) => draft.id !== newest.id && !isOwn(draft)).forEach(({ id }) => forget(id));

  // The draft for what version 1.0.0 left in storage or in the history.
  function converted(text) {
    const state = fromJson(text);
    if (typeof state?.file?.text !== "string") return null;
    const { file, past, choices } = state, title = /^title\S* = "(.*)"/m.exec(file.text)?.[1] ?? "";
    const draft = begun({ ...file, title, past: past.map((step) => step.text), choices });
    if (!isOwn(draft)) return draft;
    return all().find((other) => [other.text, ...other.past].includes(file.text)) ?? put({ ...draft, worked: Date.now() });
  }

  const former = converted(host.local.get(FORMER_KEY));
  if (former && stored(former.id)) host.local.set(FORMER_KEY, null);
  const guard = () => areAtRisk() && host.hold(host.held(), true);

  return { begun, get, all, put, forget, tidy, converted, isOwn, areAtRisk, guard };
})();
