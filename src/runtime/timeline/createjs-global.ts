// CreateJS 1.0 is not made of modules: each library adds itself to a global that must exist first.
(globalThis as { createjs?: object }).createjs ??= {};

export {};
