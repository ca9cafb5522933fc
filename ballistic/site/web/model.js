// A widget's model as an anywidget view sees it, over Jupyter's widget protocol. It exists before Python does.
export class Model {
  id = null;
  #state = {};
  #listeners = new Map();
  #post;

  constructor(post) {
    this.#post = post;
  }

  get(name) {
    return this.#state[name];
  }

  on(event, listener) {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
  }

  send(content) {
    this.#post(this.id, { method: "custom", content });
  }

  open(id, state) {
    this.id = id;
    this.receive({ method: "update", state });
  }

  receive({ method, state, content }) {
    if (method === "custom") this.#emit("msg:custom", content);
    if (method !== "update") return;
    Object.assign(this.#state, state);
    for (const name of Object.keys(state)) this.#emit(`change:${name}`);
  }

  #emit(event, value) {
    for (const listener of this.#listeners.get(event) ?? []) listener(value);
  }
}
