import * as api from '../api';
import { EventDispatcher } from '../events/event-dispatcher';
import { type Value, type int, defineClass } from '../language';

export class FrameLabel extends EventDispatcher {
  static {
    defineClass(this, api.FrameLabel);
  }

  readonly name: string;
  readonly frame: int;

  constructor(name: string, frame: int) {
    super();
    this.name = name;
    this.frame = frame;
  }
}

export class Scene {
  static {
    defineClass(this, api.Scene);
  }

  readonly name: string;
  readonly labels: Value[];
  readonly numFrames: int;

  constructor(name: string, labels: Value[], numFrames: int) {
    this.name = name;
    this.labels = labels;
    this.numFrames = numFrames;
  }
}
