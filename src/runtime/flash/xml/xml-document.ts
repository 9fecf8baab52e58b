import { xmlTokens } from '../../common/xml-tokens';
import * as api from '../api';
import { type ScriptObject, type Value, defineClass, set } from '../language';
import { fault } from '../top-level/e4x/faults';
import { ELEMENT, TEXT, XMLNode } from './xml-node';

export class XMLDocument extends XMLNode {
  static {
    defineClass(this, api.XMLDocument);
  }

  ignoreWhite: boolean = false;
  xmlDecl: Value = null;
  docTypeDecl: Value = null;
  /** Each element that has an `id`, by that. */
  idMap: ScriptObject = {};

  constructor(source: string | null = null) {
    super(ELEMENT, null);
    if (source !== null) this.parseXML(source);
  }

  createElement(name: string): XMLNode {
    return new XMLNode(ELEMENT, name);
  }

  createTextNode(text: string): XMLNode {
    return new XMLNode(TEXT, text);
  }

  parseXML(source: string | null): void {
    for (const child of this.childNodes) child.removeNode();
    const open: XMLNode[] = [];
    const unclosed = (): Error => fault(1085, open.at(-1)?.nodeName ?? '');
    for (const token of xmlTokens(source ?? '')) {
      const parent = open.at(-1) ?? this;
      if (token.kind === 'fault') throw fault(1090);
      if (token.kind === 'open') {
        const element = this.createElement(token.name);
        for (const [name, value] of token.attributes) {
          set(element.attributes, name, value);
          if (name === 'id') set(this.idMap, value, element);
        }
        parent.appendChild(element);
        if (!token.isClosed) open.push(element);
      } else if (token.kind === 'close') {
        if (parent.nodeName !== token.name) throw unclosed();
        open.pop();
      } else if (token.kind === 'declaration') this.xmlDecl = token.text;
      else if (token.kind === 'doctype') this.docTypeDecl = token.text;
      else if (
        token.kind === 'cdata' ||
        (token.kind === 'text' && (!this.ignoreWhite || token.text.trim()))
      ) {
        parent.appendChild(this.createTextNode(token.text));
      }
    }
    if (open.length > 0) throw unclosed();
  }

  override toString(): string {
    return [this.xmlDecl, this.docTypeDecl, super.toString()].join('');
  }
}
