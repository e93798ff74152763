// The games that were worked on in this browser. Each is one draft in storage, which all tabs and pages share.
// A draft that storage will not take is held by its tab instead.

const drafts = (() => {
  const PREFIX = "draft.";
  const FORMER_KEY = "editor"; // where version 1.0.0 kept its one game
  const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);

  function create(facts) {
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
    return typeof draft?.text === "string" ? create({ ...draft, id }) : null;
  }

  const storedIds = () => host.local.keys().filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const write = (draft) => host.local.set(PREFIX + draft.id, JSON.stringify(draft));
  const isUnsaved = (draft) => draft.text !== draft.saved || draft.edits.length > 0;
  const isOwn = (draft) => isUnsaved(draft) || !!draft.original || draft.past.length + draft.future.length > 0;

  // The drafts that storage refused, by id. Each has the `draft`, and in `ahead` the stored text that it was made from.
  const held = () => fromJson(host.held()) ?? {};
  const areAtRisk = (some = held()) => Object.values(some).some(({ draft }) => isUnsaved(draft));
  function hold(id, entry) {
    const some = JSON.stringify({ ...held(), [id]: entry });
    if (entry || id in held()) host.hold(some, areAtRisk(fromJson(some)));
  }

  const get = (id) => held()[id]?.draft ?? stored(id);

  // The one last worked on comes first.
  function list() {
    const ids = new Set([...storedIds(), ...Object.keys(held())]);
    return [...ids].map(get).filter(Boolean).sort((a, b) => b.worked - a.worked);
  }

  // Returns the draft as it was stored, which may have another id or fewer steps of undo.
  function put(draft) {
    const own = held()[draft.id], shared = stored(draft.id)?.text;
    if (own && shared !== undefined && own.ahead !== shared) { // another tab has gone on from the stored one: both stay
      hold(draft.id);
      return put({ ...draft, id: newId() });
    }
    const written = write(draft) ? draft : writeWithLessUndo(draft);
    hold(draft.id, written ? undefined : { draft, ahead: shared });
    return written ?? draft;
  }

  // Make room in a full storage by dropping steps of undo, first those of other games. Each game keeps its last step.
  function writeWithLessUndo(draft) {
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
  const forgetUnchanged = (newest) => list().filter((draft) => draft.id !== newest.id && !isOwn(draft)).forEach(({ id }) => forget(id));

  // The draft for what version 1.0.0 left in storage or in the history.
  function fromVersion1(text) {
    const state = fromJson(text);
    if (typeof state?.file?.text !== "string") return null;
    const { file, past, choices } = state, title = /^title\S* = "(.*)"/m.exec(file.text)?.[1] ?? "";
    const draft = create({ ...file, title, past: past.map((step) => step.text), choices });
    if (!isOwn(draft)) return draft;
    return list().find((other) => [other.text, ...other.past].includes(file.text)) ?? put({ ...draft, worked: Date.now() });
  }

  const former = fromVersion1(host.local.get(FORMER_KEY));
  if (former && stored(former.id)) host.local.set(FORMER_KEY, null);
  // After a reload, ask again before the tab closes with the only copy of a game.
  const guard = () => areAtRisk() && host.hold(host.held(), true);

  return { create, get, list, put, forget, forgetUnchanged, fromVersion1, isOwn, areAtRisk, guard };
})();
