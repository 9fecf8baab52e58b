/**
 * Our own CreateJS, so that one which the page already has is left alone. It starts empty: EaselJS,
 * TweenJS and SoundJS add themselves as they load (see site/build/own-createjs.js).
 */
export const createjs = {} as typeof globalThis.createjs;

/** Offers ours as the global, until the page loads a CreateJS of its own. */
function lendToPage(): void {
  let shown: object = createjs;
  Object.defineProperty(globalThis, 'createjs', {
    configurable: true,
    enumerable: true,
    get: () => shown,
    // Each CreateJS file starts with `this.createjs = this.createjs || {}`, and then fills that in.
    set: (value: object) => (shown = value === createjs ? (Object.create(value) as object) : value),
  });
}

if (!(globalThis as { createjs?: object }).createjs) {
  // A page's `var createjs` with no value yet cannot be redefined, only given one.
  if (Object.hasOwn(globalThis, 'createjs'))
    Reflect.set(globalThis, 'createjs', Object.create(createjs));
  else lendToPage();
}
