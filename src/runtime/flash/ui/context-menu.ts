import * as api from '../api';
import { EventDispatcher } from '../events/event-dispatcher';
import { type Value, defineClass, set } from '../language';

export class ContextMenuBuiltInItems {
  static {
    defineClass(this, api.ContextMenuBuiltInItems);
  }

  forwardAndBack: boolean = true;
  loop: boolean = true;
  play: boolean = true;
  print: boolean = true;
  quality: boolean = true;
  rewind: boolean = true;
  save: boolean = true;
  zoom: boolean = true;
}

/** @gap can be built, but the browser's own menu is the one that shows */
export class ContextMenu extends EventDispatcher {
  static {
    defineClass(this, api.ContextMenu);
  }

  builtInItems: ContextMenuBuiltInItems = new ContextMenuBuiltInItems();
  customItems: Value[] = [];

  constructor() {
    super();
  }

  hideBuiltInItems(): void {
    for (const name of Object.keys(new ContextMenuBuiltInItems()))
      set(this.builtInItems, name, false);
  }
}

export class ContextMenuItem extends EventDispatcher {
  static {
    defineClass(this, api.ContextMenuItem);
  }

  constructor(
    public caption: string,
    public separatorBefore: boolean = false,
    public enabled: boolean = true,
    public visible: boolean = true,
  ) {
    super();
  }

  clone(): ContextMenuItem {
    return new ContextMenuItem(this.caption, this.separatorBefore, this.enabled, this.visible);
  }
}
